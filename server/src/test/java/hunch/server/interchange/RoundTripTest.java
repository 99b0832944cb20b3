package hunch.server.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.server.platform.Json;
import hunch.server.testing.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTripTest extends ServerTest {
    private static final String RECORDS = """
        {"id": "a", "stars": "5", "text": "😍😍 the zoom is great", "opinions": [{"feature": {"start": 7, "end": 11}, "words": [{"start": 15, "end": 20}], "polarity": "positive"}]}
        {"id": "b", "stars": "1", "text": " =Bad  <lens>,\\t\\"dim\\"\\n& slow", "opinions": [{"feature": {"start": 8, "end": 12}, "words": [{"start": 2, "end": 5}, {"start": 16, "end": 19}], "polarity": "negative"}]}
        {"id": "c", "stars": "2", "text": "Too heavy.", "opinions": [{"feature": null, "words": [{"start": 4, "end": 9}], "polarity": "negative"}]}
        {"id": "d", "stars": "3", "text": "It has a strap.", "opinions": [{"feature": {"start": 9, "end": 14}, "words": [], "polarity": "neutral"}]}
        {"id": "e", "stars": "3", "text": "It came on Tuesday.", "opinions": []}
        """;

    @ParameterizedTest
    @CsvSource({"jsonl, jsonl", "csv, csv", "semeval, xml", "label-studio, json", "doccano, jsonl"})
    void aStudySurvivesExportAndImport(String format, String extension) {
        var first = imported("first", "gold.jsonl", RECORDS);
        assertThat(first.getFirst().at("/opinions/0/feature/start").asInt()).isEqualTo(7);

        assertThat(imported("second", "out." + extension, exported("first", format)))
                .isEqualTo(first);
    }

    @Test
    void asteKeepsTheTripletsOfItsTokenisedText() {
        String line = "The zoom is great , but not the lens .####[([1], [3], 'POS'), ([8], [6], 'NEG')]\n";

        imported("aste", "triplets.txt", line);

        assertThat(exported("aste", "aste")).isEqualTo(line);
    }

    @Test
    void aRowThatWasNotSettledDoesNotComeBackAsGold() {
        server.study("open", "The zoom is great.");
        imported("open", "gold.jsonl", RECORDS);

        var again = imported("again", "out.csv", exported("open", "csv"));

        assertThat(again)
                .extracting(row -> row.get("gold").asBoolean())
                .containsExactly(false, true, true, true, true, true);
    }

    @Test
    void noEmptyDatasetIsMade() {
        server.study("open", "The zoom is great.");

        assertThat(server.run(
                                "export",
                                "--study",
                                "open",
                                "--settled",
                                "--format",
                                "hugging-face",
                                "--out",
                                folder.resolve("set"))
                        .refusal())
                .contains("nothing of that kind yet");
        assertThat(folder.resolve("set")).doesNotExist();
    }

    @Test
    void theDatasetCardStatesTheMethodAndTheCounts() {
        imported("first", "gold.jsonl", RECORDS);

        server.run("export", "--study", "first", "--format", "hugging-face", "--out", folder.resolve("set"))
                .lines();

        assertThat(folder.resolve("set/README.md"))
                .content()
                .contains("τ = 3", "| Rows | 5 |", "| Opinions | 4 |", "Krippendorff");
        assertThat(folder.resolve("set/data/train.jsonl")).content().hasLineCount(5);
    }

    @Test
    void theRowsOfADatasetFolderSurviveAnImportButHaveNoOtherColumns() throws IOException {
        var first = imported("first", "gold.jsonl", RECORDS);
        server.run("export", "--study", "first", "--format", "hugging-face", "--out", folder.resolve("set"))
                .lines();

        assertThat(imported("second", "train.jsonl", Files.readString(folder.resolve("set/data/train.jsonl"))))
                .isNotEqualTo(first)
                .isEqualTo(first.stream()
                        .map(row -> row.<ObjectNode>deepCopy().set("fields", Json.MAPPER.createObjectNode()))
                        .toList());
    }

    private List<JsonNode> imported(String study, String name, String content) {
        server.run("import", server.file(name, content), "--study", study).lines();
        return server.export(study);
    }

    private String exported(String study, String format) {
        return server.run("export", "--study", study, "--format", format).out();
    }
}
