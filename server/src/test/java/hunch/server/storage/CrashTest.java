package hunch.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.cli.Hunch;
import hunch.server.platform.Json;
import hunch.server.testing.Run;
import hunch.server.testing.Storage;
import hunch.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills a real server process in the middle of play. */
class CrashTest {
    @TempDir
    Path folder;

    private final List<Process> processes = new ArrayList<>();

    @AfterEach
    void stopProcesses() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @ParameterizedTest
    @EnumSource
    @Timeout(300)
    void afterAKillEveryShownResultIsThereAndTheMatchesGoOn(Storage storage) throws Exception {
        var serve = new ArrayList<Object>(List.of("serve", "--data", folder, "--port", TestServer.freePort()));
        storage.newUrl().ifPresent(url -> serve.addAll(List.of("--database", url)));
        var server = started(serve);
        var reviews = Files.write(
                folder.resolve("reviews.txt"),
                IntStream.range(0, 500)
                        .mapToObj(n -> "The zoom of camera " + n + " is great.")
                        .toList());
        Run.of("import", reviews, "--study", "trial", "--rehearsal", "--data", folder)
                .lines();
        var simulation = launch(List.of(
                "simulate",
                "--study",
                "trial",
                "--data",
                folder,
                "--players",
                20,
                "--seconds",
                280,
                "--pace",
                50,
                "--seen",
                "/dev/stdout"));
        var results = simulation
                .inputReader(UTF_8)
                .lines()
                .map(line -> Json.read(line, JsonNode.class).get("segment").asText())
                .iterator();
        Set<String> seen = new HashSet<>();
        while (seen.size() < 125) {
            seen.add(results.next());
        }

        server.destroyForcibly().waitFor();
        // Stopped, so that whatever is exported next was stored before the kill.
        signal("STOP", simulation);
        started(serve);
        var survivors = segments();
        assertThat(survivors).containsAll(seen);
        signal("CONT", simulation);

        var interrupted = survivors.stream()
                .map(CrashTest::matchOf)
                .filter(match -> !survivors.contains(match + "-8"))
                .collect(Collectors.toSet());
        assertThat(interrupted).isNotEmpty();
        while (!interrupted.stream().allMatch(match -> seen.contains(match + "-8"))) {
            seen.add(results.next());
        }
        assertThat(segments()).containsAll(seen).doesNotHaveDuplicates();
        assertThat(Run.of("export", "--study", "trial", "--what", "votes", "--data", folder)
                        .lines())
                .extracting(vote -> vote.get("player") + " " + vote.get("problem"))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSecondServerOnTheSameFolderOrPortSaysSoInOneLine() throws Exception {
        int port = TestServer.freePort();
        started(List.of("serve", "--data", folder, "--port", port));

        var sameFolder = launch(List.of("serve", "--data", folder, "--port", 0));
        assertThat(sameFolder.errorReader(UTF_8).lines())
                .singleElement()
                .asString()
                .contains("another server is using");
        var samePort = launch(List.of("serve", "--data", folder.resolve("other"), "--port", port));
        assertThat(samePort.errorReader(UTF_8).lines())
                .singleElement()
                .asString()
                .contains("port " + port);

        assertThat(List.of(sameFolder.waitFor(), samePort.waitFor())).containsOnly(2);
        assertThat(Run.of("export", "--study", "demo", "--data", folder).lines())
                .hasSize(150);
    }

    private List<String> segments() {
        return Run.of("export", "--study", "trial", "--what", "segments", "--data", folder).lines().stream()
                .map(segment -> segment.get("id").asText())
                .toList();
    }

    private static String matchOf(String segment) {
        return segment.substring(0, segment.indexOf('-'));
    }

    private static void signal(String name, Process process) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private Process started(List<Object> serve) throws IOException {
        var server = launch(serve);
        assertThat(server.errorReader(UTF_8).readLine()).startsWith("Hunch is running");
        return server;
    }

    private Process launch(List<Object> words) throws IOException {
        var java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Hunch.class.getName());
        var process = new ProcessBuilder(
                        Stream.concat(java, words.stream()).map(String::valueOf).toList())
                .start();
        processes.add(process);
        return process;
    }
}
