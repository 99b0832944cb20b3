package hunch.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.Server;
import hunch.server.platform.Callers;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.RoomForm;
import hunch.server.protocol.ServerMessage;
import hunch.server.storage.Database;
import hunch.server.testing.Postgres;
import hunch.server.testing.Run;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two real nodes on PostgreSQL, in this process. */
class ClusterTest {
    private static final String GAME = "opinion-match";

    @TempDir
    Path folder;

    @Test
    @Timeout(240)
    void playersOnTwoNodesMeetAndTheirMatchAndRoomOutliveTheOwner() throws IOException {
        String database = Postgres.newDatabase();
        var addresses = List.of("127.0.0.1:" + TestServer.freePort(), "127.0.0.1:" + TestServer.freePort());
        try (var owner = node(database, addresses, 0);
                var other = node(database, addresses, 1)) {
            String study = owner.study("two", "The zoom is great.", "The zoom is great, really.");
            var players = List.of(owner.newPlayer(), other.newPlayer());
            owner.pair(study, GAME, players.getFirst(), players.get(1));
            players.forEach(player -> player.lock("zoom", "great", Opinion.Polarity.POSITIVE));
            players.forEach(player -> player.await(View.Stage.REVEALING));
            players.forEach(TestPlayer::goOn);
            String match = players.get(1).await(View.Stage.PLAYING).match();
            var host = owner.newPlayer();
            host.send(new ClientMessage.Host(study, GAME, RoomForm.PARTY, Optional.empty(), Optional.empty()));
            String code = host.await(ServerMessage.RoomState.class).code();
            var guest = other.newPlayer();
            guest.send(new ClientMessage.Join(code, Optional.empty(), Optional.empty(), Optional.empty()));
            guest.await(ServerMessage.RoomState.class, room -> room.members().size() == 2);
            assertThat(other.request("GET", "/api/rooms/" + code, "").statusCode())
                    .isEqualTo(200);
            assertThat(Run.of("serve", "--data", folder.resolve("lone"), "--database", database)
                            .refusal())
                    .contains("a cluster is using");

            var teacher = other.newPlayer();
            teacher.send(new ClientMessage.Teach("kettle, ladder, pencil, window, garden, bottle", Optional.empty()));
            String classCode = teacher.await(ServerMessage.RoomState.class).code();
            host.send(new ClientMessage.Lock(true));
            host.await(ServerMessage.RoomState.class, ServerMessage.RoomState::locked);
            teacher.send(new ClientMessage.Join(code, Optional.empty(), Optional.empty(), Optional.empty()));
            assertThat(teacher.awaitError()).isEqualTo("room-locked");
            assertThat(owner.request("GET", "/api/rooms/" + classCode, "").statusCode())
                    .isEqualTo(200);

            // As the others do to a node that has frozen.
            try (var direct = owner.openDatabase()) {
                direct.write(handle -> handle.execute("DELETE FROM node WHERE address = ?", addresses.getFirst()));
            }
            players.get(1).awaitClose();
            assertThat(owner.started().evicted().join()).isTrue();
            owner.close();

            var back = players.stream().map(other::reconnect).toList();
            assertThat(back)
                    .allSatisfy(player -> assertThat(player.await(View.Stage.PLAYING))
                            .matches(state ->
                                    state.match().equals(match) && state.view().segment() == 2));
            back.forEach(player -> player.lock("zoom", "great", Opinion.Polarity.POSITIVE));
            back.getFirst().await(View.Stage.REVEALING);
            assertThat(other.export("two", "--what", "votes")).hasSize(4);
            assertThat(other.reconnect(guest)
                            .await(ServerMessage.RoomState.class)
                            .code())
                    .isEqualTo(code);
        }
    }

    @Test
    void aMistakenSetUpIsRefusedWithItsReason() {
        String database = "jdbc:postgresql://127.0.0.1:1/none";

        assertThat(Run.of(
                                "serve",
                                "--data",
                                folder,
                                "--cluster-address",
                                "127.0.0.1:5701",
                                "--cluster-members",
                                "127.0.0.1:5701")
                        .refusal())
                .contains("PostgreSQL");
        assertThat(Run.of("serve", "--data", folder, "--database", database, "--cluster-members", "127.0.0.1:5701")
                        .refusal())
                .contains("--cluster-address");
        assertThat(Run.of(
                                "serve",
                                "--data",
                                folder,
                                "--database",
                                database,
                                "--cluster-address",
                                "0.0.0.0:5701",
                                "--cluster-members",
                                "127.0.0.1:5701")
                        .refusal())
                .contains("could reach");
    }

    private TestServer node(String database, List<String> addresses, int index) {
        return new TestServer(new Server.Settings(
                "127.0.0.1",
                0,
                new Database.Location(folder.resolve("node" + index), Optional.of(database)),
                ClusterSettings.of(Optional.of(addresses.get(index)), addresses, 0, true),
                new Callers(Set.of()),
                100,
                Optional.empty()));
    }
}
