package hunch.server.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.interchange.FormulaGuard;
import hunch.server.platform.Json;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a table that an export wrote, with a line for each opinion, as the records that it stands for. Other rows pass as they are. */
final class ExportedRows implements Iterator<Row> {
    private static final List<String> TELLING =
            List.of("status", "feature_start", "feature_end", "word_spans", "polarity", "fields");

    private final TextFile file;
    private final Iterator<Row> lines;
    private @Nullable Row ahead;

    ExportedRows(TextFile file, Iterator<Row> lines) {
        this.file = file;
        this.lines = lines;
    }

    @Override
    public boolean hasNext() {
        return ahead != null || lines.hasNext();
    }

    @Override
    public Row next() {
        var first = ahead == null ? lines.next() : ahead;
        ahead = null;
        if (first.fields().size() < TELLING.size() || !TELLING.stream().allMatch(first.fields()::has)) {
            return first;
        }
        var opinions = new LinkedHashSet<>(opinionOf(first));
        while (ahead == null && lines.hasNext()) {
            var line = lines.next();
            if (line.id().equals(first.id()) && line.text().equals(first.text())) {
                opinions.addAll(opinionOf(line));
            } else {
                ahead = line;
            }
        }
        var record = first.fields().deepCopy().retain("status", "gold", "rehearsal");
        record.putArray("opinions").addAll(opinions);
        record.set("fields", cell(first, "fields"));
        return new Row(
                first.line(),
                first.id().map(FormulaGuard::off),
                first.column(),
                FormulaGuard.off(first.text()),
                record,
                Optional.empty());
    }

    private List<JsonNode> opinionOf(Row line) {
        String polarity = line.fields().path("polarity").asText().strip().toLowerCase(Locale.ROOT);
        if (polarity.isEmpty()) {
            return List.of();
        }
        var opinion = Json.MAPPER.createObjectNode().put("polarity", polarity);
        if (!cell(line, "feature_start").isMissingNode()) {
            opinion.set("feature", span(cell(line, "feature_start"), cell(line, "feature_end")));
        }
        opinion.putArray("words")
                .addAll(cell(line, "word_spans")
                        .valueStream()
                        .map(pair -> span(pair.path(0), pair.path(1)))
                        .toList());
        return List.of(opinion);
    }

    private static JsonNode span(JsonNode start, JsonNode end) {
        return Json.MAPPER.createObjectNode().setAll(Map.of("start", start, "end", end));
    }

    private JsonNode cell(Row line, String column) {
        try {
            return Json.MAPPER.readTree(line.fields().path(column).asText());
        } catch (JsonProcessingException _) {
            throw file.badLine(line.line(), "the column \"" + column + "\" is not as an export writes it");
        }
    }
}
