package hunch.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntentCommandTest {
    @TempDir
    Path folder;

    @Test
    void aScoreNeedsNoTrainingAndItsMarksCountCodePoints() throws IOException {
        var lines = Run.of(
                        "intent",
                        "score",
                        file("posts.csv", "id;post\na;😍 I want to buy a quiet keyboard\nb;I bought it last year\n"))
                .lines();

        assertThat(lines)
                .extracting(line -> line.get("id").asText() + line.get("intent"))
                .containsExactly("atrue", "bfalse");
        assertThat(lines.getFirst().get("action")).hasToString("{\"start\":12,\"end\":15,\"text\":\"buy\"}");
    }

    @Test
    void thePapersMethodTrainsScoresAndDrawsItsThreeCurves() throws IOException {
        var labelled = file("labelled.tsv", labelled(12, 12));
        var model = folder.resolve("paper.model");
        Run.of("intent", "train", labelled, "--out", model, "--method", "paper").lines();

        assertThat(Run.of("intent", "score", labelled, "--model", model).lines())
                .filteredOn(line -> line.get("intent").asBoolean())
                .hasSize(12);
        assertThat(Run.of("intent", "evaluate", labelled, "--method", "paper", "--roc", folder.resolve("roc.svg"))
                        .lines())
                .extracting(line -> line.get("method").asText())
                .containsExactly("paper-grams", "paper-words", "paper");
        assertThat(Files.readString(folder.resolve("roc.svg"))).contains("paper-words, AUC 1.000");
        assertThat(Run.of("intent", "score", labelled, "--model", labelled).err())
                .contains("not a Hunch intent model");
    }

    @Test
    void aQuoteFarDownAnUnquotedTableIsText() throws IOException {
        var labelled = file("quotes.tsv", labelled(150, 150) + "\"Buy it\" she said\t0\n");

        assertThat(Run.of("intent", "evaluate", labelled, "--method", "tfidf")
                        .lines()
                        .getFirst()
                        .get("posts")
                        .asInt())
                .isEqualTo(301);
    }

    @Test
    void badLabelsAreRefusedWithTheCause() throws IOException {
        for (var bad : Map.of(
                        labelled(12, 0),
                        "every post has the same label",
                        labelled(12, 3),
                        "at least 10 posts of each label, and there are 12 with intent and 3 without",
                        labelled(1, 1) + "\t1\n",
                        "line 4: the post is empty",
                        labelled(1, 1) + "some more words\tundefined\n",
                        "line 4: the label \"undefined\" is unknown")
                .entrySet()) {
            var run = Run.of("intent", "evaluate", file("bad.tsv", bad.getKey()));
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("bad.tsv", bad.getValue());
        }
    }

    private static String labelled(int with, int without) {
        return IntStream.range(0, with + without)
                .mapToObj(at -> at < with ? "I want to buy phone " + at + "\t1\n" : "It rained on day " + at + "\t0\n")
                .collect(Collectors.joining("", "text\tlabel\n", ""));
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
