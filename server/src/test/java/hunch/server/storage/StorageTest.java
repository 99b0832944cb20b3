package hunch.server.storage;

import static hunch.engine.opinionmatch.Opinion.Polarity.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.analytics.English;
import hunch.engine.match.View.Stage;
import hunch.server.Server;
import hunch.server.platform.Clock;
import hunch.server.protocol.ServerMessage;
import hunch.server.testing.Storage;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StorageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void afterARestartAMatchGoesOnFromTheStartOfItsOpenSegment(Storage storage) {
        try (var server = new TestServer(folder, storage.newUrl())) {
            var players = List.of(server.newPlayer(), server.newPlayer());
            server.pair(
                    server.study("two", "The zoom is great.", "The zoom is great, really."),
                    "opinion-match",
                    players.getFirst(),
                    players.get(1));
            players.forEach(player -> player.lock("zoom", "great", POSITIVE));
            players.forEach(player -> player.await(Stage.REVEALING));
            players.forEach(TestPlayer::goOn);
            var before = players.getFirst().await(Stage.PLAYING);
            players.getFirst().lock("zoom", "great", POSITIVE);
            String token = server.started().contact().token();

            server.restart();

            var back = players.stream().map(server::reconnect).toList();
            back.forEach(player -> player.await(Stage.PLAYING));
            assertThat(back.getFirst().state().match()).isEqualTo(before.match());
            assertThat(back.getFirst().state().view()).isEqualTo(before.view());
            back.forEach(player -> player.lock("zoom", "great", POSITIVE));
            back.getFirst().await(Stage.REVEALING);
            assertThat(server.export("two", "--tau", 1))
                    .extracting(row -> row.at("/opinions/0/support").asInt())
                    .containsExactly(2, 2);
            assertThat(server.export("two", "--what", "votes")).hasSize(4);
            assertThat(server.started().contact().token()).isEqualTo(token);
        }
    }

    @ParameterizedTest
    @EnumSource
    void whileAResultCannotBeWrittenPlayersAreToldAndShownNone(Storage storage) {
        var url = storage.newUrl();
        try (var server = new TestServer(folder, url);
                var database = server.openDatabase()) {
            var players = List.of(server.newPlayer(), server.newPlayer());
            server.pair(server.demo(), "opinion-match", players.getFirst(), players.get(1));
            database.write(handle -> handle.execute("ALTER TABLE vote ADD CONSTRAINT refuses CHECK (seat < 0)"));

            players.forEach(TestPlayer::lockNoOpinion);
            players.getFirst().await(ServerMessage.State.class, ServerMessage.State::stalled);
            assertThat(players.getFirst().frames()).noneMatch(frame -> frame.contains("revealing"));
            assertThat(server.export("demo", "--what", "segments")).isEmpty();

            database.write(handle -> handle.execute("ALTER TABLE vote DROP CONSTRAINT refuses"));
            server.advance(2_000);
            var shown = players.getFirst().await(Stage.REVEALING);
            assertThat(server.export("demo", "--what", "segments"))
                    .extracting(segment -> segment.get("id").asText())
                    .containsExactly(shown.result().orElseThrow());
        }
    }

    @Test
    void aSecondServerIsRefusedUntilTheFirstLosesItsClaimAndThenThatWritesNoMore() {
        var url = Storage.POSTGRESQL.newUrl();
        try (var first = new TestServer(folder.resolve("first"), url)) {
            var players = List.of(first.newPlayer(), first.newPlayer());
            first.pair(first.demo(), "opinion-match", players.getFirst(), players.get(1));
            try (var refused = new Server(
                    Server.Settings.local(new Database.Location(folder.resolve("refused"), url), Optional.empty()))) {
                assertThatThrownBy(() -> refused.start(English::load, Clock::of))
                        .hasMessageContaining("another server is using this database");
            }
            try (var database = first.openDatabase()) {
                database.read(handle -> handle.select("""
                        SELECT pg_terminate_backend(pid, 5000) FROM pg_locks JOIN pg_database ON oid = database
                        WHERE locktype = 'advisory' AND datname = current_database()""").mapTo(Boolean.class).one());
            }

            try (var second = new TestServer(folder.resolve("second"), url)) {
                players.forEach(TestPlayer::lockNoOpinion);

                players.getFirst().await(ServerMessage.Idle.class);
                assertThat(second.export("demo", "--what", "segments")).isEmpty();
                assertThat(second.reconnect(players.getFirst())
                                .await(Stage.PLAYING)
                                .view()
                                .segment())
                        .isEqualTo(1);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFileWithOneBadRowAddsNothing(Storage storage) {
        try (var server = new TestServer(folder, storage.newUrl())) {
            var file =
                    server.file("bad.jsonl", "{\"text\": \"The zoom is great.\"}\n".repeat(2_500) + "{\"text\": 7}\n");

            assertThat(server.run("import", file, "--study", "bad").refusal()).contains("bad.jsonl, line 2501");
            assertThat(server.run("export", "--study", "bad").refusal()).contains("no study");
        }
    }

    @ParameterizedTest
    @EnumSource
    void textIsStoredAsItCameAndInOrder(Storage storage) {
        String[] texts = {
            "  Two  spaces,\ta tab\r\nand a break ",
            "'); DROP TABLE study; -- :name ?",
            "😍 é e\u0301 \\ \"q\"",
            "",
            "same",
            "same"
        };
        try (var server = new TestServer(folder, storage.newUrl())) {
            server.study("odd", texts);

            assertThat(server.export("odd"))
                    .extracting(row -> row.get("text").asText())
                    .containsExactly(texts);
        }
    }
}
