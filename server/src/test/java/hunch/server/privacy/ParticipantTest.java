package hunch.server.privacy;

import static hunch.engine.opinionmatch.Opinion.Polarity.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.participant.Enrolment;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.testing.Bearer;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ParticipantTest extends ServerTest {
    @Test
    void aStudyWithAConsentPageNeedsConsentToItsPresentText() {
        String study = server.study("ethics", "The zoom is great.");
        operator().json("PATCH", "/studies/ethics", Map.of("consent", "We keep your answers."));
        ada.send(new ClientMessage.Queue(study, OPINION_MATCH));
        assertThat(ada.awaitError()).isEqualTo("consent-needed");

        enrol(ada, study, Optional.empty());
        ada.queue(study, OPINION_MATCH);
        ada.leave();

        operator().json("PATCH", "/studies/ethics", Map.of("consent", "We publish your answers."));
        ada.send(new ClientMessage.Queue(study, OPINION_MATCH));
        assertThat(ada.awaitError()).isEqualTo("consent-needed");
    }

    @Test
    void theCompletionCodeComesAfterTheRoundsAndProlificIdsAreOnlyInThePaymentList() {
        String study = server.study("paid", "The zoom is great.");
        operator().json("PATCH", "/studies/paid", Map.of("prolificCode", "C0DE", "prolificRounds", 1));
        enrol(ada, study, Optional.of(new Enrolment.Prolific("pid77", "s", "n")));
        assertThat(as(ada).get("/me/studies/" + study).toString() + as(ada).get("/play/" + study))
                .doesNotContain("C0DE");

        playOnce(study, player -> player.lock("zoom", "great", POSITIVE));

        assertThat(as(ada).get("/me/studies/" + study).at("/task/completion").asText())
                .isEqualTo("https://app.prolific.com/submissions/complete?cc=C0DE");
        assertThat(as(ben).get("/me/studies/" + study).toString()).doesNotContain("C0DE");
        String pseudonym = as(ada).get("/me").at("/studies/0/pseudonym").asText();
        assertThat(server.api("GET", "paid", "payments").body())
                .contains("pid77")
                .doesNotContain(pseudonym);
        assertThat(List.of("votes", "segments"))
                .allSatisfy(
                        what -> assertThat(server.export("paid", "--what", what).toString())
                                .contains(pseudonym)
                                .doesNotContain("pid77"));
    }

    @Test
    void aPlayerSeesTheirDataAndErasesIt() {
        playOnce(server.study("gone", "The zoom is great."), player -> player.lock("zoom", "great", POSITIVE));
        var data = as(ada).get("/me");
        assertThat(data.at("/studies/0/rounds/0/shown/0").asText()).isEqualTo("The zoom is great.");

        as(ada).json("DELETE", "/me", "");

        assertThat(as(ada).send("GET", "/me", "").statusCode()).isEqualTo(401);
        assertThat(server.export("gone", "--tau", 1)
                        .getFirst()
                        .at("/opinions/0/support")
                        .asInt())
                .isOne();
        assertThat(List.of("votes", "segments"))
                .allSatisfy(
                        what -> assertThat(server.export("gone", "--what", what).toString())
                                .doesNotContain(data.at("/studies/0/pseudonym").asText()));
    }

    private Bearer as(TestPlayer player) {
        return new Bearer(server, player.secret());
    }

    private static void enrol(TestPlayer player, String study, Optional<Enrolment.Prolific> ids) {
        player.send(new ClientMessage.Queue(study, OPINION_MATCH, Optional.of(new Enrolment(Optional.of(true), ids))));
        player.await(ServerMessage.Queued.class);
        player.leave();
    }
}
