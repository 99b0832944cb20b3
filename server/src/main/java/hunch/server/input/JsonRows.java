package hunch.server.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import hunch.server.interchange.Doccano;
import hunch.server.interchange.LabelStudio;
import hunch.server.interchange.Marks;
import hunch.server.platform.Json;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The objects of a JSON Lines file, or of one JSON array. The first says which field holds the text. */
final class JsonRows implements Iterator<Row> {
    /** An object that holds the array under one of these names, after any plain values. */
    private static final Pattern WRAPPER = Pattern.compile(
            "(?i)\\s*\\{(\\s*\"(?!text\")[^\"]*\"\\s*:\\s*(\"[^\"\\\\]{0,100}\"|[\\w.-]+)\\s*,){0,20}\\s*\"(reviews|data|rows|records|items|results|texts|comments)\"\\s*:\\s*(?=\\[)");

    private static final Pattern SECOND_OBJECT = Pattern.compile("}[ \\r]*\\n\\s*\\{");

    private final TextFile file;
    private final MappingIterator<JsonNode> values;
    private final long linesSkipped;
    private @Nullable String textField;
    private String idField = "id";
    private List<String> firstNames = List.of();

    JsonRows(TextFile file, Reader text, String head) throws IOException {
        this.file = file;
        var wrapper = WRAPPER.matcher(head);
        boolean wrapped = wrapper.lookingAt() && !SECOND_OBJECT.matcher(head).find();
        linesSkipped = head.substring(0, (int) text.skip(wrapped ? wrapper.end() : 0))
                .chars()
                .filter(c -> c == '\n')
                .count();
        try {
            values = Json.MAPPER
                    .readerFor(JsonNode.class)
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readValues(text);
        } catch (JsonProcessingException _) {
            throw file.badLine(1, "this is not valid JSON");
        }
    }

    @Override
    public boolean hasNext() {
        try {
            return values.hasNextValue();
        } catch (IOException e) {
            throw failure(linesSkipped + values.getCurrentLocation().getLineNr(), e);
        }
    }

    @Override
    public Row next() {
        long line = linesSkipped + values.getParser().currentTokenLocation().getLineNr();
        try {
            var value = values.nextValue();
            if (value instanceof TextNode alone && textField == null) {
                return new Row(
                        line, Optional.empty(), "", alone.asText(), Json.MAPPER.createObjectNode(), Optional.empty());
            }
            if (!(value instanceof ObjectNode object) || object.isEmpty()) {
                throw file.badLine(line, "expected an object, such as {\"text\": \"...\"}");
            }
            return LabelStudio.read(object)
                    .map(task -> row(line, task.data(), Optional.of(task.marks())))
                    .orElseGet(() -> row(line, object, Doccano.take(object)));
        } catch (IOException e) {
            throw failure(line, e);
        }
    }

    private Row row(long line, ObjectNode object, Optional<Marks> marks) {
        String field = textFieldOf(object);
        if (!Columns.isTextName(file, field)) {
            object.propertyStream()
                    .map(Map.Entry::getKey)
                    .filter(name -> Columns.isTextName(name) && !firstNames.contains(name))
                    .findFirst()
                    .ifPresent(name -> {
                        throw file.badLine(
                                line,
                                "the text may be in \"" + name + "\", which the first record lacks, or in \"" + field
                                        + "\"; choose one with --text-column");
                    });
        }
        var text = object.remove(field);
        if (text == null
                || !(text.isTextual()
                        || text.isNull()
                        || (text.isValueNode() && file.options().textColumn().isPresent()))) {
            throw file.badLine(line, "the field \"" + field + "\" is missing or is not a string");
        }
        var id = Optional.ofNullable(object.remove(idField))
                .filter(given -> !given.isNull())
                .map(given -> given.isTextual() ? given.asText() : given.toString())
                .filter(given -> !given.isBlank());
        return new Row(line, id, field, text.asText(""), object, marks);
    }

    private String textFieldOf(ObjectNode object) {
        if (textField == null) {
            var names = object.propertyStream().map(Map.Entry::getKey).toList();
            if (names.isEmpty()) {
                throw file.holdsNoTexts();
            }
            var columns = Columns.find(
                    file,
                    names,
                    List.of(object.valueStream().map(JsonNode::asText).toList()));
            columns.id().ifPresent(index -> idField = names.get(index));
            textField = names.get(columns.text());
            firstNames = names;
        }
        return textField;
    }

    private RuntimeException failure(long line, IOException cause) {
        return cause instanceof JsonProcessingException
                ? file.badLine(line, "this is not valid JSON")
                : new UncheckedIOException(cause);
    }
}
