package hunch.server.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.server.platform.Json;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The objects of a JSON Lines file, or of one JSON array. The first says which field holds the text. */
final class JsonRows implements Iterator<Row> {
    private final TextFile file;
    private final MappingIterator<JsonNode> values;
    private @Nullable String textField;
    private String idField = "id";

    JsonRows(TextFile file, Reader text) throws IOException {
        this.file = file;
        try {
            values = Json.MAPPER
                    .readerFor(JsonNode.class)
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readValues(text);
        } catch (JsonProcessingException e) {
            throw file.badLine(1, "this is not valid JSON");
        }
    }

    @Override
    public boolean hasNext() {
        try {
            return values.hasNextValue();
        } catch (IOException e) {
            throw failure(values.getCurrentLocation().getLineNr(), e);
        }
    }

    @Override
    public Row next() {
        int line = values.getParser().currentTokenLocation().getLineNr();
        try {
            if (!(values.nextValue() instanceof ObjectNode object) || object.isEmpty()) {
                throw file.badLine(line, "expected an object, such as {\"text\": \"...\"}");
            }
            String field = textFieldOf(object);
            var text = object.remove(field);
            if (text == null || !(text.isTextual() || text.isNull())) {
                throw file.badLine(line, "the field \"" + field + "\" is missing or is not a string");
            }
            var id = Optional.ofNullable(object.remove(idField))
                    .filter(given -> !given.isNull())
                    .map(given -> given.isTextual() ? given.asText() : given.toString());
            return file.row(line, id, text.asText(""), object);
        } catch (IOException e) {
            throw failure(line, e);
        }
    }

    private String textFieldOf(ObjectNode object) {
        if (textField == null) {
            var names = object.propertyStream().map(Map.Entry::getKey).toList();
            var columns = Columns.find(
                    file,
                    names,
                    List.of(object.valueStream().map(JsonNode::asText).toList()));
            columns.id().ifPresent(index -> idField = names.get(index));
            textField = names.get(columns.text());
        }
        return textField;
    }

    private RuntimeException failure(int line, IOException cause) {
        return cause instanceof JsonProcessingException
                ? file.badLine(line, "this is not valid JSON")
                : new UncheckedIOException(cause);
    }
}
