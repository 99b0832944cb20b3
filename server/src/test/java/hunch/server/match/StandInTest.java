package hunch.server.match;

import static hunch.engine.opinionmatch.Opinion.Polarity.NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.engine.featureguess.Hint;
import hunch.engine.match.View.Stage;
import hunch.engine.model.Occupant;
import hunch.server.protocol.ServerMessage;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandInTest extends ServerTest {
    private static final String PASSAGE = "The battery is terrible.";

    @Test
    void agreeingWithTheHouseScoresButVerifiesNothing() {
        playAlone(server.study("one", PASSAGE), ada);

        assertThat(ada.partner().kind()).isEqualTo(Occupant.Kind.HOUSE);
        assertThat(ada.state().view().reveal().orElseThrow().awards()).isNotEmpty();
        assertThat(server.export("one", "--tau", 1).getFirst().get("opinions")).isEmpty();
        assertThat(server.export("one", "--what", "votes"))
                .singleElement()
                .satisfies(vote -> assertThat(vote.get("partner").asText()).isEqualTo("house"));
    }

    @Test
    void aReplayKeepsItsTimingAndAddsNoSupportForItsAuthorTwice() {
        String study = server.study("one", PASSAGE);
        server.alone(study, OPINION_MATCH, ada);
        server.advance(9_000);
        ada.lock("battery", "terrible", NEGATIVE);
        ada.await(Stage.REVEALING);

        server.alone(study, OPINION_MATCH, ben);
        assertThat(ben.partner().kind()).isEqualTo(Occupant.Kind.REPLAY);
        server.advance(8_999);
        assertThat(ben.catchUp().partner().done()).isFalse();
        server.advance(1);
        assertThat(ben.catchUp().partner().done()).isTrue();
        ben.lock("battery", "terrible", NEGATIVE);
        ben.await(Stage.REVEALING);
        playAlone(study, server.newPlayer());

        assertThat(server.export("one").getFirst().at("/opinions/0/support").asInt())
                .isEqualTo(3);
    }

    @Test
    void aSettledPassageIsStillPlayedButGainsNoSupport() {
        String study = server.study("one", PASSAGE);

        Stream.generate(server::newPlayer).limit(4).forEach(player -> playAlone(study, player));

        assertThat(server.export("one").getFirst().at("/opinions/0/support").asInt())
                .isEqualTo(3);
        assertThat(server.export("one", "--what", "votes"))
                .extracting(vote -> vote.get("counts").asBoolean())
                .containsExactly(true, true, true, false);
    }

    @Test
    void aLoneDescribersHintGainsSupportWhenALiveGuesserSolvesItsReplay() {
        String study = server.demo();
        server.alone(study, FEATURE_GUESS, ada);
        ada.move("pass", Map.of());
        ada.await(Stage.REVEALING);
        ada.goOn();
        ada.await(Stage.PLAYING);
        ada.move("pick", 0);
        String secret = ada.catchUp().shown("feature");
        ada.move("hint", new Hint(Hint.Frame.GOOD, "wonderful"));
        server.advance(1_200);
        var guessed = ada.await(
                ServerMessage.State.class,
                state -> state.view().moves().stream()
                        .anyMatch(move -> move.action().equals("guess")));
        // The house may have guessed right.
        if (guessed.view().stage() == Stage.PLAYING) {
            ada.move("pass", Map.of());
            ada.await(Stage.REVEALING);
        }
        assertThat(server.export("demo", "--game", FEATURE_GUESS, "--tau", 1)).isEmpty();

        server.alone(study, FEATURE_GUESS, ben);
        server.advance(1_200);
        assertThat(ben.move("guess", secret)).isEqualTo("ack");
        ben.await(Stage.REVEALING);

        assertThat(ben.partner().kind()).isEqualTo(Occupant.Kind.REPLAY);
        assertThat(server.export("demo", "--game", FEATURE_GUESS, "--tau", 1))
                .extracting(
                        hint -> hint.get("feature").asText(),
                        hint -> hint.get("hint").asText(),
                        hint -> hint.get("polarity").asText(),
                        hint -> hint.get("support").asInt())
                .containsExactly(tuple(secret, "wonderful", "positive", 1));
    }

    private void playAlone(String study, TestPlayer player) {
        server.alone(study, OPINION_MATCH, player);
        player.lock("battery", "terrible", NEGATIVE);
        server.advance(1_200);
        player.await(Stage.REVEALING);
    }
}
