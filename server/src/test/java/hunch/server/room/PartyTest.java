package hunch.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.protocol.ServerMessage.Attendee;
import hunch.server.protocol.ServerMessage.RoomState;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestRoom;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;

class PartyTest extends ServerTest {
    private static final String HINT = "quite 42";

    @Test
    void aLatecomerSeesNoSecretGetsTheNextSegmentAndATurnAndThereIsARematch() {
        var room = started(server.demo(), FEATURE_GUESS);
        var cai = server.newPlayer();
        room.join(cai, "Cai");
        assertThat(cai.await(View.Stage.PLAYING).view().you()).isEqualTo(View.SPECTATOR);
        assertThat(cai.move("pass", Map.of())).isEqualTo("out-of-turn");
        assertThat(cai.state().view().inputs()).allMatch(Map::isEmpty);

        TestRoom.solve(List.of(ada, ben), HINT);
        var all = List.of(ada, ben, cai);
        List.of(ada, ben).forEach(TestPlayer::goOn);
        all.forEach(player -> player.await(
                ServerMessage.State.class,
                state -> state.view().segment() == 2 && state.view().stage() == View.Stage.PLAYING));
        int caiDescribed = 0;
        do {
            caiDescribed += cai.seat().role().equals("describer") ? 1 : 0;
            TestRoom.solve(all, HINT);
        } while (TestRoom.goOn(all));

        assertThat(caiDescribed).isEqualTo(2);
        assertThat(room.awaitFinish().members())
                .extracting(Attendee::points)
                .containsExactly(
                        ada.seat().score(), ben.seat().score(), cai.seat().score());
        room.start(all);
        assertThat(cai.state().view().seats()).hasSize(3).allMatch(seat -> seat.score() == 0);
    }

    @Test
    void someoneWhoErasesThemselvesLeavesTheStandings() {
        var room = started(server.demo(), FEATURE_GUESS);
        TestRoom.solve(List.of(ada, ben), HINT);
        ben.leave();
        room.join(server.newPlayer(), "Cai");
        ada.await(ServerMessage.RoomState.class, state -> state.members().size() == 3);

        server.as(ben).send("DELETE", "/me", "");

        assertThat(ada.await(
                                ServerMessage.RoomState.class,
                                state -> state.members().size() == 2)
                        .members())
                .extracting(Attendee::name)
                .containsExactly("Host", "Cai");
    }

    @Test
    void aRoomsVotesAreMarkedAndCountOnlyIfTheResearcherLetsThemIn() {
        started(server.study("one", "The battery is poor."), OPINION_MATCH);
        List.of(ada, ben).forEach(player -> player.lock("battery", "poor", Opinion.Polarity.NEGATIVE));
        ada.await(View.Stage.REVEALING);

        assertThat(server.export("one", "--what", "votes"))
                .hasSize(2)
                .allMatch(vote ->
                        vote.get("room").asBoolean() && !vote.get("counts").asBoolean());
        assertThat(server.export("one", "--tau", 1).getFirst().get("opinions")).isEmpty();
        operator().json("PATCH", "/studies/one", Map.of("roomsCount", true));
        assertThat(server.export("one", "--tau", 2).getFirst().get("opinions")).hasSize(1);
    }

    @Test
    void aSpectatorWhoHasSeenAPassageIsNeverAskedIt() {
        String study = server.study("one", "The battery is poor.");
        var room = started(study, OPINION_MATCH);
        var cai = server.newPlayer();
        cai.send(new ClientMessage.Join(
                room.code().toLowerCase(Locale.ROOT), Optional.empty(), Optional.of(true), Optional.empty()));
        cai.await(View.Stage.PLAYING);
        List.of(ada, ben).forEach(TestPlayer::lockNoOpinion);
        cai.await(View.Stage.REVEALING);
        cai.leave();

        cai.send(new ClientMessage.Queue(study, OPINION_MATCH));
        assertThat(cai.awaitError()).isEqualTo("nothing-left");
    }

    @Test
    void someoneWhoWasStillAtWorkKeepsTheirSeat() {
        started(server.demo(), OPINION_MATCH);
        ada.lockNoOpinion();
        server.advance(1_000);
        ben.send(new ClientMessage.Think());
        ben.catchUp();
        server.advance(89_000);
        ben.await(View.Stage.REVEALING);
        server.advance(15_000);

        assertThat(ben.await(View.Stage.PLAYING).view().actions()).contains("lock");
    }

    @Test
    void onlyTheHostRemovesAndLocksAndWhoeverIsRemovedStaysOut() {
        var room = started(server.demo(), OPINION_MATCH);
        ben.send(new ClientMessage.Remove(1));
        assertThat(ben.awaitError()).isEqualTo("not-the-host");

        ada.send(new ClientMessage.Remove(2));
        assertThat(ben.awaitError()).isEqualTo("removed");
        assertThat(ben.await(ServerMessage.Idle.class).room()).isEmpty();
        room.knock(ben, "Ben again");
        assertThat(ben.awaitError()).isEqualTo("removed");

        ada.send(new ClientMessage.Lock(true));
        ada.await(RoomState.class, RoomState::locked);
        var cai = server.newPlayer();
        room.knock(cai, "Cai");
        assertThat(cai.awaitError()).isEqualTo("room-locked");
    }

    @Test
    void theThirteenthWatchesAndNamesAreVettedAndKeptApart() {
        var room = TestRoom.party(server, ada, server.demo(), OPINION_MATCH);
        for (String name : List.of("Sh1tHead", "f u c k", "BigWanker99")) {
            room.knock(ben, name);
            assertThat(ben.awaitError()).isEqualTo("offensive");
        }
        var members = Stream.generate(() -> room.join(server.newPlayer(), "Sam"))
                .limit(12)
                .toList()
                .getLast()
                .members();

        assertThat(members).extracting(Attendee::name).doesNotHaveDuplicates().contains("Sam", "Sam 12");
        assertThat(members)
                .filteredOn(Attendee::watching)
                .extracting(Attendee::number)
                .containsExactly(13);
    }

    @Test
    void aPartyGetsAnotherHostAndClosesOnceNobodyIsLeft() {
        var room = TestRoom.party(server, ada, server.demo(), OPINION_MATCH);
        room.join(ben, "Ben");
        ada.drop();
        ben.await(RoomState.class, state -> !state.members().getFirst().connected());
        server.advance(60_000);
        ben.await(RoomState.class, state -> state.members().getLast().host());

        ben.send(new ClientMessage.Start(Optional.empty()));
        assertThat(ben.awaitError()).isEqualTo("too-few");
        ben.send(new ClientMessage.Remove(1));
        ben.leave();
        room.knock(ben, "Ben");
        assertThat(ben.awaitError()).isEqualTo("no-such-room");
    }

    @Test
    void aRoomAndItsScoresSurviveARestart() {
        var room = started(server.demo(), FEATURE_GUESS);
        TestRoom.solve(List.of(ada, ben), HINT);
        int score = ben.seat().score();
        server.restart();

        var back = server.reconnect(ben);
        var state = back.await(RoomState.class);
        assertThat(state.code()).isEqualTo(room.code());
        assertThat(state.members()).extracting(Attendee::name, Attendee::points).contains(Tuple.tuple("Ben", score));
        assertThat(back.await(View.Stage.PLAYING).view().segment()).isEqualTo(2);
        assertThat(back.seat().score()).isEqualTo(score).isPositive();
    }

    private TestRoom started(String study, String game) {
        var room = TestRoom.party(server, ada, study, game);
        room.join(ben, "Ben");
        room.start(List.of(ada, ben));
        return room;
    }
}
