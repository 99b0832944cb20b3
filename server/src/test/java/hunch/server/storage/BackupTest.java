package hunch.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import hunch.server.platform.Json;
import hunch.server.testing.Bearer;
import hunch.server.testing.Run;
import hunch.server.testing.Storage;
import hunch.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BackupTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"H2, POSTGRESQL", "POSTGRESQL, H2"})
    void aBackupTakenUnderLoadRestoresToOneMomentWithAllThatWasShown(Storage from, Storage to) throws IOException {
        var backup = folder.resolve("backup");
        var seen = folder.resolve("seen");
        List<String> shown;
        try (var server = new TestServer(folder.resolve("old"), from.newUrl())) {
            server.run(
                            "import",
                            Files.write(
                                    folder.resolve("reviews.txt"),
                                    IntStream.range(0, 200)
                                            .mapToObj(n -> "The zoom 😍 of camera " + n + " is great.")
                                            .toList()),
                            "--study",
                            "trial",
                            "--rehearsal")
                    .lines();
            var load = CompletableFuture.supplyAsync(() -> server.run(
                    "simulate",
                    "--study",
                    "trial",
                    "--players",
                    10,
                    "--seconds",
                    8,
                    "--pace",
                    20,
                    "--spammers",
                    1,
                    "--seen",
                    seen));
            shown = await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> {
                                server.advance(250);
                                return Files.exists(seen) ? Files.readAllLines(seen) : List.<String>of();
                            },
                            lines -> lines.size() > 20);
            server.run("backup", backup).lines();
            load.join().lines();
        }
        var target = to.newUrl();
        var restore = Stream.concat(
                        Stream.<Object>of("restore", "--data", folder.resolve("new")),
                        target.stream().flatMap(url -> Stream.of("--database", url)))
                .toList();
        Function<Path, Run> restoring =
                file -> Run.of(Stream.concat(restore.stream(), Stream.of(file)).toArray());
        byte[] bytes = Files.readAllBytes(backup);

        assertThat(restoring
                        .apply(Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, bytes.length - 4)))
                        .refusal())
                .contains("not a whole backup");
        restoring.apply(backup).lines();
        assertThat(restoring.apply(backup).refusal()).contains("in use");
        try (var server = new TestServer(folder.resolve("new"), target)) {
            var segments = server.export("trial", "--what", "segments");
            assertThat(segments)
                    .extracting(segment -> Json.write(Map.of("segment", segment.get("id"))))
                    .containsAll(shown);
            assertThat(server.export("trial", "--what", "votes")).hasSize(2 * segments.size());
            assertThat(Bearer.operator(server)
                            .get("/operations/games")
                            .at("/0/segments")
                            .asInt())
                    .isEqualTo(segments.size());
            assertThat(server.export("trial").getFirst().get("text").asText())
                    .isEqualTo("The zoom 😍 of camera 0 is great.");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDatabaseFromANewerVersionIsRefusedUntouched(Storage storage) throws IOException {
        var location = new Database.Location(folder, storage.newUrl());
        try (var database = Database.at(location)) {
            assertThat(database.<Integer>write(handle -> handle.execute(
                            "UPDATE \"flyway_schema_history\" SET \"version\" = '999' WHERE \"version\" = ?",
                            "" + Schema.latest())))
                    .isOne();
        }
        var file = folder.resolve("hunch.mv.db");
        byte[] before = storage == Storage.H2 ? Files.readAllBytes(file) : new byte[0];

        assertThatThrownBy(() -> Database.at(location).close()).hasMessageContaining("newer version");
        assertThat(storage == Storage.H2 ? Files.readAllBytes(file) : new byte[0])
                .isEqualTo(before);
    }
}
