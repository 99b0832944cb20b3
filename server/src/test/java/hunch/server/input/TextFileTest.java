package hunch.server.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TextFileTest {
    private static final List<String> TEXTS = List.of("The zoom is great, really.", "A \"soft\" lens; I hate it.");

    @TempDir
    Path folder;

    static Stream<Arguments> savedInManyWays() {
        String quoted = "\"A \"\"soft\"\" lens; I hate it.\"";
        return Stream.of(
                Arguments.of("plain.txt", "The zoom is great, really.\r\n\r\nA \"soft\" lens; I hate it."),
                Arguments.of("clean.csv", "id,text\n1,\"The zoom is great, really.\"\n2," + quoted + "\n"),
                Arguments.of(
                        "european.CSV",
                        "\uFEFFID;Review Body\r\n1;The zoom is great, really.\r\n;\r\n2;" + quoted + "\r\n"),
                Arguments.of(
                        "titled.csv",
                        "Camera reviews,,\n\nstars,comment,date\n5,\"The zoom is great, really.\",May\n1," + quoted
                                + ",June\n"),
                Arguments.of(
                        "dated.csv",
                        "Customer reviews,May 2026,\nstars,comment,date\n5,\"The zoom is great, really.\",May\n1,"
                                + quoted + ",June\n"),
                Arguments.of("unnamed.csv", "stars,said\n5,\"The zoom is great, really.\"\n1," + quoted + "\n"),
                Arguments.of(
                        "typed.csv",
                        "id, stars, text\n1, 5, \"The zoom is great, really.\"\n2, 1, A \"soft\" lens; I hate it.\n"),
                Arguments.of(
                        "unquoted.tsv", "id\ttext\n1\tThe zoom is great, really.\n2\tA \"soft\" lens; I hate it.\n"),
                Arguments.of("excel.txt", "id\tText\n1\tThe zoom is great, really.\n2\t" + quoted + "\n"),
                Arguments.of(
                        "lines.jsonl",
                        TEXTS.stream()
                                .map(text -> Json.write(Map.of("reviewText", text)))
                                .collect(Collectors.joining("\n\n"))),
                Arguments.of(
                        "array.json",
                        Json.write(
                                TEXTS.stream().map(text -> Map.of("text", text)).toList())));
    }

    @ParameterizedTest
    @MethodSource
    void savedInManyWays(String name, String content) throws IOException {
        assertThat(texts(TextFile.at(Files.writeString(folder.resolve(name), content))))
                .isEqualTo(TEXTS);
    }

    static Stream<Arguments> refusedWithTheCause() {
        return Stream.of(
                Arguments.of("empty.csv", "id,text\n", "holds no texts"),
                Arguments.of("two.csv", "pros,cons\nThe zoom is great,The lens is soft\n", "\"pros\", \"cons\""),
                Arguments.of("none.csv", "id,stars\n1,5\n", "no column looks like the text"),
                Arguments.of(
                        "late.jsonl",
                        "{\"summary\": \"Five stars from me\"}\n{\"summary\": \"Bad\", \"reviewText\": \"It died.\"}",
                        "\"reviewText\""),
                Arguments.of("open.csv", "id,text\n1,fine\n2,\"never closed\n3,fine\n", "line 3"),
                Arguments.of("wide.csv", "id,text\n1,fine\n2,fine\n3,one, two\n", "line 4"),
                Arguments.of("shifted.csv", "id,text,stars\n1,fine,4\nThe zoom is really great,5\n", "line 3"),
                Arguments.of("broken.jsonl", "{\"text\": \"fine\"}\n{\"text\": \n", "line 2"),
                Arguments.of("long.txt", "x".repeat(100_001), "limit of 100000"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void refusedWithTheCause(String name, String content, String cause) throws IOException {
        var file = TextFile.at(Files.writeString(folder.resolve(name), content));

        assertThatThrownBy(() -> texts(file)).isInstanceOf(Rejection.class).hasMessageContainingAll(name, cause);
    }

    @Test
    void aShortTextIsTakenNeitherForAHeaderNorForAShiftedRow() throws IOException {
        assertThat(texts(TextFile.at(Files.writeString(
                        folder.resolve("short.csv"),
                        "product,text,stars\nCanon G3,Fine,4\nCanon PowerShot G3,Love it\n"))))
                .containsExactly("Fine", "Love it");
        assertThat(texts(TextFile.at(Files.writeString(
                        folder.resolve("kinds.csv"), ",kind,text\na7,comment,Great\na8,note,Poor\n"))))
                .containsExactly("Great", "Poor");
    }

    @Test
    void anotherEncodingIsNamedByLineOrReadWhenGiven() throws IOException {
        var windows = Charset.forName("windows-1252");
        var path = Files.writeString(folder.resolve("old.txt"), "Fine\nCafé", windows);

        assertThatThrownBy(() -> texts(TextFile.at(path))).hasMessageContainingAll("line 2", "--encoding");
        assertThat(texts(new TextFile(
                        path,
                        "old.txt",
                        new TextFile.Options(
                                Optional.empty(), Optional.empty(), Optional.of(windows.name()), Optional.empty()))))
                .containsExactly("Fine", "Café");
    }

    @Test
    void aGzippedFileIsReadAsWhatItHolds() throws IOException {
        var path = folder.resolve("reviews.csv.gz");
        try (var bytes = new GZIPOutputStream(Files.newOutputStream(path))) {
            bytes.write("id,text\n1,Fine\n".getBytes(UTF_8));
        }

        assertThat(texts(TextFile.at(path))).containsExactly("Fine");
    }

    @Test
    void aFileThatUnpacksTooFarIsRefusedBeforeMostOfItsRowsAreRead() throws IOException {
        var path = folder.resolve("bomb.txt.gz");
        try (var bytes = new GZIPOutputStream(Files.newOutputStream(path))) {
            bytes.write("Fine\n".repeat(5_000_000).getBytes(UTF_8));
        }
        var rows = new AtomicLong();

        assertThatThrownBy(() -> TextFile.at(path).forEach(_ -> rows.incrementAndGet()))
                .hasMessageContaining("200 times its size");
        assertThat(rows).hasValueLessThan(200_000);
    }

    private static List<String> texts(TextFile file) {
        List<String> texts = new ArrayList<>();
        return file.read(rows -> {
            rows.forEachRemaining(row -> texts.add(row.text()));
            return texts;
        });
    }
}
