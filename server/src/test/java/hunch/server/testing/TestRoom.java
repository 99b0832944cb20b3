package hunch.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.featureguess.Hint;
import hunch.engine.match.View;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.RoomForm;
import hunch.server.protocol.ServerMessage;
import hunch.server.protocol.ServerMessage.RoomState;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The steps of a room, for players on real sockets. */
public record TestRoom(TestServer server, TestPlayer host, String code) {
    public static TestRoom party(TestServer server, TestPlayer host, String study, String game) {
        return open(
                server,
                host,
                new ClientMessage.Host(study, game, RoomForm.PARTY, Optional.of("Host"), Optional.empty()));
    }

    public static TestRoom open(TestServer server, TestPlayer host, ClientMessage order) {
        host.send(order);
        return new TestRoom(server, host, host.await(RoomState.class).code());
    }

    public RoomState join(TestPlayer player, String name) {
        knock(player, name);
        return player.await(RoomState.class);
    }

    public void knock(TestPlayer player, String name) {
        player.send(new ClientMessage.Join(code, Optional.of(name), Optional.empty(), Optional.empty()));
    }

    public void start(List<TestPlayer> players) {
        host.send(new ClientMessage.Start(Optional.empty()));
        players.forEach(player -> player.await(View.Stage.PLAYING));
    }

    public RoomState awaitFinish() {
        return host.await(RoomState.class, room -> room.stage() == ServerMessage.RoomStage.FINISHED);
    }

    /** The describer picks and hints, and the rest guess it in turn. Returns the secret, at the reveal. */
    public static String solve(List<TestPlayer> match, String hint) {
        var describer = match.stream()
                .filter(player -> player.seat().role().equals("describer"))
                .findFirst()
                .orElseThrow();
        if (describer.state().view().actions().contains("pick")) {
            describer.move("pick", 0);
        }
        String secret = describer.catchUp().shown("feature");
        assertThat(describer.move("hint", new Hint(Hint.Frame.FREE, hint))).isEqualTo("ack");
        match.stream()
                .filter(player -> player != describer)
                .forEach(player -> assertThat(player.move("guess", secret)).isEqualTo("ack"));
        match.forEach(player -> player.await(View.Stage.REVEALING));
        return secret;
    }

    /** From a reveal. False if the match is then over. */
    public static boolean goOn(List<TestPlayer> match) {
        match.forEach(TestPlayer::goOn);
        match.forEach(player -> player.await(
                ServerMessage.State.class,
                state -> Set.of(View.Stage.PLAYING, View.Stage.OVER)
                        .contains(state.view().stage())));
        return match.getFirst().state().view().stage() == View.Stage.PLAYING;
    }
}
