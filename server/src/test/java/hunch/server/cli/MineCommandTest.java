package hunch.server.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.analytics.learned.Model;
import hunch.server.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MineCommandTest {
    private static final String ANNOTATED = """
            {"text": "The zoom is great.", "opinions": [{"feature": {"start": 4, "end": 8}, "words": [{"start": 12, "end": 17}], "polarity": "positive"}]}
            {"text": "The lens is poor.", "opinions": [{"feature": {"start": 4, "end": 8}, "words": [{"start": 12, "end": 16}], "polarity": "positive"}]}
            {"text": "The flash is great.", "opinions": [], "status": "unsettled"}
            """;

    @TempDir
    Path folder;

    @Test
    void everyRowComesOutInOrderWithOffsetsInCodePoints() throws IOException {
        var lines = Run.of(
                        "mine",
                        file(
                                "in.jsonl",
                                "{\"text\": \"😍😍 the zoom is great\"}\n{\"text\": \"\"}\n{\"id\": 7, \"text\": \"It is too heavy.\"}"))
                .lines();

        assertThat(lines)
                .extracting(
                        line -> line.get("id").asText(),
                        line -> line.get("opinions").size())
                .containsExactly(tuple("1", 1), tuple("2", 0), tuple("7", 1));
        assertThat(lines.getFirst().at("/opinions/0/feature"))
                .hasToString("{\"start\":7,\"end\":11,\"text\":\"zoom\"}");
        assertThat(lines.get(2).at("/opinions/0/implied").asText()).isEqualTo("weight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"learned", "dist", "cof", "cor", "lhr", "cor-dist", "lhr-dist"})
    void givenFeaturesGetExactlyOneOpinionEach(String method) throws IOException {
        var input = file(
                "in.jsonl",
                "{\"text\": \"😍 A good zoom. A poor lens.\", \"features\": [{\"start\": 22, \"end\": 26}, {\"start\": 9, \"end\": 13}]}");

        assertThat(Run.of("mine", input, "--method", method).lines().getFirst().get("opinions"))
                .extracting(
                        opinion -> opinion.at("/feature/text").asText(),
                        opinion -> opinion.get("polarity").asText())
                .containsExactly(tuple("lens", "negative"), tuple("zoom", "positive"));
    }

    @Test
    void aBadRowIsRefusedBeforeAnythingIsWritten() throws IOException {
        assertThat(Run.of(
                                "mine",
                                file(
                                        "in.jsonl",
                                        "{\"text\": \"Good.\"}\n{\"text\": \"Bad.\", \"features\": [{\"start\": 2, \"end\": 9}]}"))
                        .refusal())
                .contains("in.jsonl, line 2", "outside the text");
        assertThat(Run.of("mine", file("long.txt", "Good.\n" + "so good ".repeat(131_072)))
                        .refusal())
                .contains("long.txt, line 2", "limit");
    }

    @Test
    void aPersonGetsMarkedTextAndASummaryWithNoControlCharacters() throws IOException {
        assertThat(Run.of("mine", file("in.txt", "The zoom is great.\u0007"), "--format", "table")
                        .out())
                .contains("The [zoom] is {+great}.")
                .containsPattern("zoom +1 .*\\+great")
                .doesNotContain("\u0007");
    }

    @Test
    void aTrainedModelIsUsedAndSkipsWhatIsNotSettled() throws IOException {
        var model = folder.resolve("own.model");
        var annotated = file("annotated.jsonl", ANNOTATED);

        assertThat(Run.of("train", annotated, "--out", model)
                        .lines()
                        .getFirst()
                        .get("texts")
                        .asInt())
                .isEqualTo(2);
        assertThat(Run.of("mine", annotated, "--model", model).lines())
                .isNotEqualTo(Run.of("mine", annotated).lines());
        assertThat(Run.of("train", annotated, "--out", annotated).refusal()).contains("is the input");
    }

    @Test
    void aModelThatIsDamagedNewerOrNoModelIsRefusedByName() throws IOException {
        var input = file("in.txt", "Good.");
        byte[] flipped = Model.builtIn().bytes();
        flipped[flipped.length / 2] ^= 1;
        byte[] newer = Model.builtIn().bytes();
        newer["Hunch opinion model\n".length() + 3]++;

        assertThat(Run.of("mine", input, "--model", Files.write(folder.resolve("a.model"), flipped))
                        .refusal())
                .contains("a.model", "damaged");
        assertThat(Run.of(
                                "mine",
                                input,
                                "--model",
                                Files.write(folder.resolve("b.model"), Arrays.copyOf(flipped, 1_000)))
                        .refusal())
                .contains("b.model", "cut short");
        assertThat(Run.of("mine", input, "--model", Files.write(folder.resolve("c.model"), newer))
                        .refusal())
                .contains("c.model", "newer version");
        assertThat(Run.of("mine", input, "--model", input).refusal()).contains("in.txt", "not a Hunch opinion model");
    }

    @Test
    void evaluateScoresEachMeasureAndSweepsTheThresholds() throws IOException {
        var annotated = file("annotated.jsonl", ANNOTATED);

        assertThat(Run.of("evaluate", annotated).lines())
                .extracting(
                        line -> line.get("measure").asText(),
                        line -> line.get("f1").asDouble())
                .containsExactly(
                        tuple("features", 1.0),
                        tuple("words", 1.0),
                        tuple("triplets", 0.5),
                        tuple("words-given-feature", 1.0),
                        tuple("polarity-given-feature", 0.5));
        assertThat(Run.of("evaluate", annotated, "--method", "dist", "--sweep").lines())
                .filteredOn(line -> line.get("measure").asText().equals("words-given-feature"))
                .hasSize(101)
                .allMatch(line ->
                        line.get("f1").asDouble() == (line.get("threshold").asDouble() <= 0.5 ? 1 : 0));
    }

    @Test
    void theLexiconSaysWhyEachWordIsThere() throws IOException {
        assertThat(Run.of("lexicon", file("in.txt", "The zoom is good but noisy."), "--method", "lhr")
                        .lines())
                .extracting(
                        line -> line.get("word").asText(),
                        line -> line.get("orientation").asDouble(),
                        line -> line.get("reason").asText().replaceFirst(".*, ", ""))
                .containsExactly(tuple("good", 1.0, "a seed word"), tuple("noisy", -1.0, "first by \"good\""));
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
