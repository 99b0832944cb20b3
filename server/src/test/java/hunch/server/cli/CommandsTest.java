package hunch.server.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.server.testing.Run;
import hunch.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void everyCommandHasHelpWithAnExample() {
        assertThat(Hunch.lineFor().getSubcommands().keySet())
                .isNotEmpty()
                .allSatisfy(command -> assertThat(Run.of(command, "--help").out())
                        .containsSubsequence("Example:", "hunch " + command));
    }

    @Test
    void designFollowsTheGuideline() {
        assertThat(Run.of("design", "--information", "objective", "--players", 4, "--format", "table")
                        .out())
                .isEqualTo("""
                structure         mechanism  timing       prerecorded
                output-agreement  hybrid     synchronous  false
                inversion         hybrid     synchronous  false
                """);
    }

    @Test
    void featuresListsTheMostMentionedFirst() throws IOException {
        var file = Files.writeString(
                folder.resolve("reviews.txt"), "The strap is soft.\nThe lens is sharp.\nI love the lens.\n");

        assertThat(Run.of("features", file).lines())
                .extracting(
                        line -> line.get("feature").asText(),
                        line -> line.get("mentions").asInt())
                .containsExactly(tuple("lens", 2), tuple("strap", 1));
    }

    @Test
    void badUsageAndBadInputAreOneLineAndStatusTwo() {
        assertThat(Run.of("dance").refusal()).contains("dance");
        assertThat(Run.of("design", "--players", 2).refusal()).contains("--information");
        assertThat(Run.of("features", folder.resolve("absent.csv")).refusal()).contains("absent.csv: no such file");
        assertThat(Run.of("export", "--study", "demo", "--data", folder).refusal())
                .contains("hunch serve");
        assertThat(Run.of("simulate", "--study", "demo", "--players", 0, "--seconds", 1)
                        .refusal())
                .contains("--players");
    }

    @Test
    void aServerThatHasStoppedIsStatusOne() {
        var server = new TestServer(folder);
        assertThat(server.run("simulate", "--study", "demo", "--players", 2, "--seconds", 1)
                        .refusal())
                .contains("--rehearsal");
        server.close();

        var export = server.run("export", "--study", "demo");

        assertThat(export.status()).isEqualTo(1);
        assertThat(export.err()).contains("no server answers");
    }
}
