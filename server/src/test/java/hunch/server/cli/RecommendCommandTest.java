package hunch.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecommendCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyUserOfEitherFileGetsALineFromEachMethod() throws IOException {
        var saves = Files.writeString(folder.resolve("saves.csv"), "User;Item;Tags\n1;a;x,y\n1;b;\n2;a;x\n");
        var contacts = Files.writeString(folder.resolve("contacts.jsonl"), "{\"user\": 3, \"contact\": 1}\n");

        for (String method : List.of("learned", "thesis", "popularity")) {
            var lines = Run.of("recommend", saves, "--contacts", contacts, "--method", method)
                    .lines();

            assertThat(lines)
                    .extracting(line -> line.get("user").textValue()
                            + line.findValuesAsText("item").stream().sorted().toList())
                    .containsExactly("1[]", "2[b]", "3[a, b]");
        }
    }

    @Test
    void itEvaluatesBesidePopularityAndNamesWhatIsWrong() throws IOException {
        var saves = Files.write(
                folder.resolve("saves.tsv"),
                Stream.concat(
                                Stream.of("user\titem"),
                                IntStream.range(0, 400).mapToObj(n -> n / 10 + "\t" + (n / 10 % 8) + "-" + n % 10))
                        .toList());

        var lines = Run.of("recommend", saves, "--evaluate", "--top", 2).lines();

        assertThat(lines).extracting(line -> line.get("method").asText()).containsExactly("learned", "popularity");
        assertThat(lines.getFirst().get("recall").asDouble()).isGreaterThan(0.9);
        assertThat(Run.of("recommend", saves, "--method", "thesis", "--eta", 2).refusal())
                .contains("from 0 to 1");
        assertThat(Run.of("recommend", saves, "--eta", 0.5).refusal()).contains("--method thesis");
        assertThat(Run.of("recommend", Files.writeString(folder.resolve("bad.csv"), "user,item\n1,a\n2,\n"))
                        .refusal())
                .contains("line 3", "item");
    }
}
