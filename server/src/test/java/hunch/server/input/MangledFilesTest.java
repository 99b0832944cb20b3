package hunch.server.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import hunch.analytics.file.ModelFile;
import hunch.analytics.intent.IntentModel;
import hunch.analytics.learned.Model;
import hunch.server.annotation.Annotations;
import hunch.server.bookmarkfile.BookmarkFile;
import hunch.server.platform.Rejection;
import hunch.server.testing.Mangler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a file, it is read, or refused by its name. */
class MangledFilesTest {
    private static final int ROUNDS = 400;

    private final Mangler mangler = new Mangler(new Random(1));

    @TempDir
    Path folder;

    static Stream<Arguments> texts() {
        return Stream.of(
                Arguments.of(
                        "table.csv",
                        "Reviews,,\nid,text,stars\n1,\"The zoom is great, really.\",5\n2,The lens is soft.,1\n"),
                Arguments.of("export.csv", """
                    id,text,status,feature,feature_start,feature_end,words,word_spans,polarity,gold,rehearsal,fields
                    a,The zoom is great,settled,zoom,4,8,great,"[[12,17]]",positive,true,false,"{""stars"":5}"
                    """),
                Arguments.of("records.jsonl", """
                    {"id": "a", "text": "The zoom is great", "features": [{"start": 4, "end": 8}], "opinions": [{"feature": {"start": 4, "end": 8}, "words": [{"start": 12, "end": 17}], "polarity": "positive"}]}
                    """),
                Arguments.of("doccano.jsonl", """
                    {"text": "The zoom is great", "entities": [{"id": 1, "label": "feature-positive", "start_offset": 4, "end_offset": 8}, {"id": 2, "label": "words-positive", "start_offset": 12, "end_offset": 17}], "relations": [{"from_id": 1, "to_id": 2, "type": "judged-by"}]}
                    """),
                Arguments.of("studio.json", """
                    [{"data": {"text": "The zoom is great"}, "annotations": [{"result": [{"id": "f", "type": "labels", "value": {"start": 4, "end": 8, "labels": ["feature-positive"]}}, {"id": "w", "type": "labels", "value": {"start": 12, "end": 17, "labels": ["words-positive"]}}, {"type": "relation", "from_id": "f", "to_id": "w"}]}]}]
                    """),
                Arguments.of("semeval.xml", """
                    <?xml version="1.0"?><sentences><sentence id="1"><text>The zoom is great</text><aspectTerms><aspectTerm term="zoom" polarity="positive" from="4" to="8"/></aspectTerms></sentence></sentences>
                    """),
                Arguments.of("aste.txt", "The zoom is great .####[([1], [3], 'POS')]\n".repeat(2)),
                Arguments.of("acos.tsv", "the zoom is great\t1,2 LAPTOP#GENERAL 2 3,4\n".repeat(2)),
                Arguments.of("hu-liu.txt", "zoom[+2], lens[-1][u]##The zoom is great\n##It came.\n"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void texts(String name, String good) throws IOException {
        readsOrRefuses(name, good.getBytes(UTF_8), () -> mangler.mangled(good).getBytes(UTF_8), file -> {
            if (name.equals("table.csv")) {
                file.forEach(row -> Annotations.ownColumns(row, false));
            } else {
                Annotations.read(file);
                if (name.equals("records.jsonl")) {
                    file.forEach(row -> Annotations.features(file, row));
                }
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Photos</H3><DL><DT><A HREF=\"https://example.org/a?b=1\" ADD_DATE=\"1700000000\" PRIVATE=\"0\" TAGS=\"x,y\">A</A><DD>Note</DL></DL>",
                "[{\"href\": \"https://example.org/\", \"description\": \"A\", \"extended\": \"\", \"time\": \"2020-01-01T00:00:00Z\", \"shared\": \"yes\", \"tags\": \"x y\"}]"
            })
    void bookmarks(String good) throws IOException {
        readsOrRefuses(
                "bookmarks", good.getBytes(UTF_8), () -> mangler.mangled(good).getBytes(UTF_8), BookmarkFile::read);
    }

    @Test
    void workbooks() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new org.dhatim.fastexcel.Workbook(bytes, "Test", "1.0")) {
            var sheet = workbook.newWorksheet("Reviews");
            sheet.value(0, 0, "text");
            sheet.value(0, 1, "date");
            sheet.value(1, 0, "The zoom is great.");
            sheet.value(1, 1, LocalDate.of(2026, 5, 1));
            sheet.style(1, 1).format("yyyy-mm-dd").set();
        }
        byte[] good = bytes.toByteArray();
        var archive = Files.write(folder.resolve("good.zip"), good);

        readsOrRefuses(
                "book.xlsx",
                good,
                () -> mangler.random().nextInt(4) == 0 ? mangler.mangled(good) : withMangledParts(archive),
                file -> file.forEach(_ -> {}));
    }

    @Test
    void models() {
        byte[] opinion = Model.builtIn().bytes();
        byte[] intent = IntentModel.builtIn().bytes();

        for (int round = 0; round < 50; round++) {
            assertThatThrownBy(() -> Model.of(mangler.mangled(opinion)))
                    .isInstanceOf(ModelFile.UnreadableException.class);
            assertThatThrownBy(() -> IntentModel.of(mangler.mangled(intent)))
                    .isInstanceOf(ModelFile.UnreadableException.class);
        }
    }

    private byte[] withMangledParts(Path archive) {
        var bytes = new ByteArrayOutputStream();
        try (var from = new ZipFile(archive.toFile());
                var to = new ZipOutputStream(bytes)) {
            for (var part : Collections.list(from.entries())) {
                String xml = new String(from.getInputStream(part).readAllBytes(), UTF_8);
                to.putNextEntry(new ZipEntry(part.getName()));
                to.write((mangler.random().nextInt(5) == 0 ? mangler.mangled(xml) : xml).getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void readsOrRefuses(String name, byte[] good, Supplier<byte[]> bad, Consumer<TextFile> reader)
            throws IOException {
        reader.accept(TextFile.at(Files.write(folder.resolve(name), good)));
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] content = bad.get();
            var file = TextFile.at(Files.write(folder.resolve(name), content));
            var failure = catchThrowable(() -> reader.accept(file));
            if (failure != null) {
                assertThat(failure)
                        .as("round %d: %s", round, name.endsWith("xlsx") ? "" : new String(content, UTF_8))
                        .isInstanceOf(Rejection.class)
                        .hasMessageContaining(name);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
