package hunch.server.match;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.featureguess.Hint;
import hunch.engine.match.View.Stage;
import hunch.engine.model.Occupant;
import hunch.engine.opinionmatch.Reading;
import hunch.server.platform.Json;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.protocol.ServerMessage.State;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LiveMatchTest extends ServerTest {
    private static final Reading NOTHING = new Reading(List.of());

    @Test
    void aMatchPlaysEightPassagesAndEnds() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        Set<String> passages = new HashSet<>();

        for (int segment = 1; segment <= 8; segment++) {
            passages.add(ada.shown("text"));
            var next = segment < 8 ? Stage.PLAYING : Stage.OVER;
            both(TestPlayer::lockNoOpinion);
            both(player -> player.await(Stage.REVEALING));
            both(TestPlayer::goOn);
            both(player -> player.await(next));
        }

        assertThat(passages).hasSize(8);
        assertThat(ada.partner().streak()).isEqualTo(8);
        ada.queue(server.demo(), FEATURE_GUESS);
    }

    @Test
    void aMoveSentTwiceCountsOnceAndThePlayerIsToldSo() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);

        assertThat(ada.move("m", 1, "lock", NOTHING)).isEqualTo("ack");
        assertThat(ada.move("m", 1, "lock", NOTHING)).isEqualTo("duplicate-move");
        assertThat(ada.move("another", 1, "lock", NOTHING)).isEqualTo("out-of-turn");
        assertThat(ben.catchUp().state().view().moves()).hasSize(1);
    }

    @Test
    void aMoveAsTimeRunsOutCountsOrIsCalledLate() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);

        server.advance(89_999);
        assertThat(ada.move("lock", NOTHING)).isEqualTo("ack");
        server.advance(1);
        assertThat(ben.move("lock", NOTHING)).isEqualTo("too-late");

        ada.await(Stage.REVEALING);
        assertThat(server.export("demo", "--what", "votes")).hasSize(1);
    }

    @Test
    void aDroppedPlayerKeepsTheSeatAndReturnsToThePresent() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        ada.drop();
        awaitDrop(ben);
        ben.lockNoOpinion();
        server.advance(59_000);

        var back = server.reconnect(ada);
        var state = back.await(Stage.PLAYING);
        server.advance(10_000);

        assertThat(state.match()).isEqualTo(ada.state().match());
        assertThat(state.countdown().orElseThrow().leftMillis()).isEqualTo(31_000);
        assertThat(back.partner().done()).isTrue();
        back.lockNoOpinion();
    }

    @Test
    void afterAMinuteAwayTheHouseTakesTheSeat() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        ada.drop();
        awaitDrop(ben);

        server.advance(60_000);

        assertThat(ben.catchUp().partner().kind()).isEqualTo(Occupant.Kind.HOUSE);
        server.reconnect(ada).await(ServerMessage.Idle.class);
    }

    @Test
    void anOldSocketThatClosesAfterTheNewOneLeavesThePlayerInTheMatch() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        var back = server.reconnect(ada);
        back.await(Stage.PLAYING);

        ada.awaitClose();
        ada.drop();
        server.advance(70_000);

        back.lockNoOpinion();
        assertThat(ben.catchUp().state().people()).hasSize(2).allMatch(ServerMessage.Person::connected);
    }

    @Test
    void aPlayerWhoSitsOutASegmentAndItsRevealLosesTheSeat() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        ada.lockNoOpinion();
        server.advance(90_000);
        ada.await(Stage.REVEALING);

        server.advance(15_000);

        assertThat(ben.awaitError()).isEqualTo("inactive");
        ada.await(Stage.PLAYING);
        assertThat(ada.partner().kind()).isEqualTo(Occupant.Kind.HOUSE);
    }

    @Test
    void theSecretIsInNoFrameToTheGuesserBeforeTheReveal() {
        server.pair(server.demo(), FEATURE_GUESS, ada, ben);
        var describer = ada.state().view().actions().contains("pick") ? ada : ben;
        var guesser = describer == ada ? ben : ada;
        var offered = describer.state().view().inputs().stream()
                .map(input -> "\"" + input.get("feature"))
                .toList();
        describer.move("pick", 0);
        String secret = describer.catchUp().shown("feature");

        assertThat(describer.move("hint", new Hint(Hint.Frame.FREE, secret))).isEqualTo("gives-secret-away");
        describer.move("hint", new Hint(Hint.Frame.GOOD, "wonderful"));
        guesser.move("guess", "banana");
        assertThat(guesser.move("hint", new Hint(Hint.Frame.FREE, secret))).isEqualTo("out-of-turn");
        var back = server.reconnect(guesser);
        back.await(Stage.PLAYING);

        assertThat(guesser.frames() + " " + back.frames()).contains("wonderful").doesNotContain(offered);
        back.move("guess", secret);
        back.await(Stage.REVEALING);
        assertThat(back.shown("feature")).isEqualTo(secret);
    }

    @Test
    void aRelaxedClockGivesFourTimesAsLong() {
        operator().json("PATCH", "/studies/demo", Map.of("relaxed", true));
        server.pair(server.demo(), OPINION_MATCH, ada, ben);

        assertThat(ada.state().countdown().orElseThrow().totalMillis()).isEqualTo(360_000);
    }

    @Test
    void aPartnerIsSeenThinkingAtMostOnceASecond() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        ada.send(new ClientMessage.Think());
        ada.send(new ClientMessage.Think());
        ada.catchUp();

        assertThat(ben.catchUp().frames())
                .containsOnlyOnce(
                        Json.write(new ServerMessage.Thinking(ada.state().view().you())));
    }

    private static void awaitDrop(TestPlayer watcher) {
        watcher.await(State.class, state -> !state.people().stream().allMatch(ServerMessage.Person::connected));
    }

    private void both(Consumer<TestPlayer> step) {
        List.of(ada, ben).forEach(step);
    }
}
