package hunch.server.harvest;

import de.siegmar.fastcsv.writer.CsvWriter;
import hunch.server.interchange.AsteLines;
import hunch.server.interchange.Doccano;
import hunch.server.interchange.FormulaGuard;
import hunch.server.interchange.LabelStudio;
import hunch.server.interchange.Labelled;
import hunch.server.interchange.SemEvalXml;
import hunch.server.platform.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** How an export is written. */
public enum ExportFormat {
    JSONL("jsonl", "application/x-ndjson"),
    CSV("csv", "text/csv"),
    SEMEVAL("xml", "application/xml"),
    ASTE("txt", "text/plain"),
    LABEL_STUDIO("json", "application/json"),
    DOCCANO("doccano.jsonl", "application/x-ndjson"),
    CROWD_KIT("crowd-kit.csv", "text/csv"),
    HUGGING_FACE("zip", "application/zip");

    final String extension;
    private final String mediaType;

    ExportFormat(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    String contentType() {
        return this == HUGGING_FACE ? mediaType : mediaType + "; charset=utf-8";
    }

    Encoder encoder(Export export, Supplier<DatasetCard> card) {
        Function<Export.Line, Labelled> row = line -> ((Export.RowLine) line).labelled();
        return switch (this) {
            case JSONL -> Encoder.text("", line -> Json.write(line) + "\n", "", "");
            case CSV, CROWD_KIT -> table(export);
            case SEMEVAL -> Encoder.text(SemEvalXml.START, row.andThen(SemEvalXml::write), "", SemEvalXml.END);
            case ASTE -> Encoder.text("", row.andThen(AsteLines::write), "", "");
            case LABEL_STUDIO -> Encoder.text("[\n", row.andThen(LabelStudio::write), ",\n", "\n]\n");
            case DOCCANO -> Encoder.text("", row.andThen(Doccano::write), "", "");
            case HUGGING_FACE -> new Dataset(card.get());
        };
    }

    static Encoder table(Export export) {
        return Encoder.text(table(List.of(export.columns())), line -> table(line.cells()), "", "");
    }

    private static String table(List<? extends List<?>> rows) {
        var text = new StringWriter();
        try (var writer = CsvWriter.builder().bufferSize(0).build(text)) {
            rows.forEach(row ->
                    writer.writeRecord(row.stream().map(ExportFormat::cell).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String cell(Object value) {
        return value instanceof String text ? FormulaGuard.on(text) : value.toString();
    }
}
