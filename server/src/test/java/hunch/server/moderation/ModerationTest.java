package hunch.server.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.engine.featureguess.Hint;
import hunch.engine.match.View;
import hunch.engine.model.Occupant;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.problem.Reports;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestRoom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ModerationTest extends ServerTest {
    @Test
    void aBanTakesTheVotesOutOfTheHarvestAndThePlayerOutOfTheStudyUntilItIsLifted() {
        String study = agreeAndBan();
        assertThat(ben.awaitError()).isEqualTo("banned");
        ben.send(new ClientMessage.Queue(study, OPINION_MATCH));
        assertThat(ben.awaitError()).isEqualTo("banned");

        assertThat(accepted()).isEmpty();
        assertThat(server.as(ada)
                        .get("/play/" + study + "/leaderboard")
                        .get("players")
                        .asInt())
                .isEqualTo(1);
        assertThat(server.export("one", "--what", "votes"))
                .extracting(vote -> vote.get("banned").asBoolean())
                .containsExactlyInAnyOrder(true, false);

        judge(queue().at("/banned/0/player").asText(), "clear");
        assertThat(accepted()).hasSize(1);
        assertThat(queue().get("waiting").asInt()).isZero();
    }

    @Test
    void whatABannedPlayerConfirmedStaysUnconfirmedWhenTheyEraseThemselves() {
        agreeAndBan();
        server.as(ben).json("DELETE", "/me", "");

        assertThat(accepted()).isEmpty();
        assertThat(queue().get("banned")).isEmpty();
    }

    @Test
    void aReportShowsTheResearcherWhatThePlayerTypedThoughTheNextSegmentHasBegun() {
        server.pair(server.demo(), FEATURE_GUESS, ada, ben);
        var describer = ada.seat().role().equals("describer") ? ada : ben;
        var guesser = describer == ada ? ben : ada;
        describer.move("pick", 0);
        assertThat(describer.move("hint", new Hint(Hint.Frame.BAD, "sh1t"))).isEqualTo("offensive");
        describer.move("hint", new Hint(Hint.Frame.FREE, "you smell"));
        guesser.move("pass", Map.of());
        List.of(ada, ben).forEach(player -> player.await(View.Stage.REVEALING));
        TestRoom.goOn(List.of(ada, ben));
        guesser.send(new ClientMessage.Flag(
                1,
                Reports.Reason.OFFENSIVE,
                Optional.of(describer.state().view().you())));
        guesser.move("pass", Map.of());
        guesser.await(View.Stage.REVEALING);

        assertThat(operator()
                        .get("/studies/demo/moderation")
                        .at("/reported/0/complaints/0")
                        .toString())
                .contains("you smell", "offensive");
    }

    @Test
    void aSkippedPartnerIsNotDrawnAgain() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        ada.send(new ClientMessage.Skip());
        ada.await(ServerMessage.Idle.class);
        ben.leave();

        List.of(ada, ben).forEach(player -> player.queue(server.demo(), OPINION_MATCH));
        server.advance(5_250);
        ada.await(View.Stage.PLAYING);
        assertThat(ada.partner().kind()).isEqualTo(Occupant.Kind.HOUSE);
    }

    private String agreeAndBan() {
        String study = server.study("one", "The battery is poor.");
        server.pair(study, OPINION_MATCH, ada, ben);
        ada.send(new ClientMessage.Flag(
                1, Reports.Reason.CHEATING, Optional.of(ben.state().view().you())));
        List.of(ada, ben).forEach(player -> player.lock("battery", "poor", Opinion.Polarity.NEGATIVE));
        ben.await(View.Stage.REVEALING);
        assertThat(accepted()).hasSize(1);
        judge(queue().at("/reported/0/player").asText(), "ban");
        return study;
    }

    private void judge(String player, String measure) {
        operator().json("POST", "/studies/one/moderation/" + player, Map.of("measure", measure));
    }

    private JsonNode queue() {
        return operator().get("/studies/one/moderation");
    }

    private JsonNode accepted() {
        return server.export("one", "--tau", 1).getFirst().get("opinions");
    }
}
