package hunch.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.testing.Run;
import hunch.server.testing.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples in the docs. */
class ManualTest extends ServerTest {
    private static final Path DOCS = Path.of("../docs");

    static Stream<Arguments> aJavaExamplePrintsWhatThePageSays() throws IOException {
        var printed = blocks(DOCS.resolve("java.md"), "text").iterator();
        return blocks(DOCS.resolve("java.md"), "java").map(source -> Arguments.of(printed.next(), source));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource
    void aJavaExamplePrintsWhatThePageSays(String printed, String source) throws IOException {
        var process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        server.file("Example.java", source).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(process.inputReader(UTF_8).readAllAsString()).isEqualTo(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../README.md", "researchers.md"})
    void theCommandsOfAGuideRunInOrder(String page) throws IOException {
        server.file("reviews.csv", "id,text\n1,The battery drains fast.\n");
        // It stands in for the play that the guides ask for.
        server.run(
                        "import",
                        server.file("settled.jsonl", "{\"text\": \"It came.\", \"opinions\": []}"),
                        "--gold",
                        "--study",
                        "cameras")
                .lines();
        server.file("posts.csv", "text\nI want a new camera\n");
        server.file("saves.csv", "user,item\nada,one\nada,two\nben,one\n");
        var commands = blocks(DOCS.resolve(page), "sh")
                .flatMap(String::lines)
                .filter(line -> line.startsWith("./hunch ") && !line.startsWith("./hunch serve"))
                .toList();

        assertThat(commands).hasSizeGreaterThan(2).allSatisfy(command -> {
            var words = Pattern.compile("\"([^\"]*)\"|\\S+")
                    .matcher(command.replaceFirst(" +[#>].*", ""))
                    .results()
                    .skip(1)
                    .map(word -> word.group(1) == null ? word.group() : word.group(1))
                    .map(word -> word.matches("\\w+\\.\\w+|dataset") ? folder.resolve(word) : word)
                    .toArray();
            var run = command.contains("--study") ? server.run(words) : Run.of(words);
            assertThat(run.status()).as(command + ": " + run.err()).isZero();
        });
    }

    private static Stream<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1));
    }
}
