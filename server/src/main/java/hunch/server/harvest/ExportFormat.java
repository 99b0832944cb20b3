package hunch.server.harvest;

import de.siegmar.fastcsv.writer.CsvWriter;
import hunch.server.platform.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How an export is written. */
enum ExportFormat {
    JSONL("application/x-ndjson"),
    CSV("text/csv");

    /** A spreadsheet would run a cell that starts like this. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*[=+\\-@＝＋－＠]");

    private final String mediaType;

    ExportFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    String contentType() {
        return mediaType + "; charset=utf-8";
    }

    String header(Export export) {
        return this == CSV ? table(Stream.of(export.columns())) : "";
    }

    String page(List<Export.Line> lines) {
        return this == CSV
                ? table(lines.stream().flatMap(line -> line.cells().stream()))
                : lines.stream().map(line -> Json.write(line) + "\n").collect(Collectors.joining());
    }

    private static String table(Stream<? extends List<?>> rows) {
        var text = new StringWriter();
        try (var writer = CsvWriter.builder().build(text)) {
            rows.forEach(row ->
                    writer.writeRecord(row.stream().map(ExportFormat::cell).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String cell(Object value) {
        return value instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : value.toString();
    }
}
