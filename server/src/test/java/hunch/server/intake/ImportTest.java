package hunch.server.intake;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.testing.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportTest extends ServerTest {
    @Test
    void aWorkbookAndAEuropeanCsvAreTheSameFileAsTheCleanOne() throws IOException {
        var book = folder.resolve("shop.xlsx");
        try (var out = Files.newOutputStream(book);
                var workbook = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
            var sheet = workbook.newWorksheet("Reviews");
            sheet.value(0, 0, "Spring reviews");
            sheet.value(2, 0, "stars");
            sheet.value(2, 1, "Review Body");
            sheet.value(3, 0, 5);
            sheet.value(3, 1, "The zoom is great, really.");
        }
        server.run("import", book, "--study", "shop").lines();

        for (String table : List.of(
                "stars,Review Body\n5,\"The zoom is great, really.\"\n",
                "\uFEFFstars;Review Body\r\n5;The zoom is great, really.\r\n")) {
            assertThat(server.run("import", server.file("shop.csv", table), "--study", "shop")
                            .err())
                    .contains("already holds");
        }
        assertThat(server.export("shop"))
                .singleElement()
                .satisfies(row -> assertThat(row.at("/fields/stars").asText()).isEqualTo("5"));
    }

    @Test
    void oneBadRowAmongTenThousandIsNamedAndNothingGoesIn() {
        var file = server.file(
                "many.jsonl",
                IntStream.rangeClosed(1, 10_000)
                        .mapToObj(row -> row == 9_000 ? "{\"text\": oops}" : "{\"text\": \"Review " + row + "\"}")
                        .collect(Collectors.joining("\n")));

        assertThat(server.run("import", file, "--study", "many").err()).contains("line 9000");
        assertThat(operator().send("GET", "/studies/many", "").statusCode()).isEqualTo(404);
    }

    @Test
    void aPreviewOffersTheColumnsThatCouldBeTheText() {
        String upload = upload("two.csv", "pros,cons\nThe zoom is really great,The battery is far too weak\n");
        assertThat(operator().send("POST", upload + "/preview", "{}").body())
                .contains("\"choices\":[\"pros\",\"cons\"]");

        var preview = operator().json("POST", upload + "/preview", Map.of("file", Map.of("textColumn", "cons")));

        assertThat(preview.at("/rows/0/text").asText()).isEqualTo("The battery is far too weak");
    }

    @Test
    void aCancelledImportAddsNothing() {
        String upload = upload(
                "many.txt",
                IntStream.range(0, 200_000)
                        .mapToObj(row -> "The zoom is great " + row)
                        .collect(Collectors.joining("\n")));
        operator().json("POST", upload + "/import", Map.of("study", "many"));

        assertThat(operator().json("DELETE", upload, "").at("/failure/code").asText())
                .isEqualTo("cancelled");
        assertThat(operator().send("GET", "/studies/many", "").statusCode()).isEqualTo(404);
        assertThat(folder.resolve("uploads")).isEmptyDirectory();
    }

    private String upload(String name, String content) {
        return "/uploads/"
                + operator()
                        .json("PUT", "/uploads?file=" + name, content)
                        .get("id")
                        .asText();
    }
}
