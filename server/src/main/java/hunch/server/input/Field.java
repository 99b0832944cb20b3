package hunch.server.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A column besides the text, under its usual name or another that means the same. It serves one file. */
public final class Field {
    private final String usualName;
    private final Pattern names;

    /** The names that are known to be those of other columns. */
    private final Set<String> others = new HashSet<>();

    public Field(String usualName, String otherNames) {
        this.usualName = usualName;
        names = Pattern.compile(usualName + "|" + otherNames, Pattern.CASE_INSENSITIVE);
    }

    public Optional<JsonNode> in(Row row) {
        var value = row.fields().get(usualName);
        if (value != null) {
            return Optional.of(value);
        }
        for (var field : row.fields().properties()) {
            if (!others.contains(field.getKey())
                    && names.matcher(field.getKey()).matches()) {
                return Optional.of(field.getValue());
            }
            others.add(field.getKey());
        }
        return Optional.empty();
    }

    /** Empty if the row has none. */
    public String text(Row row) {
        return in(row).map(value -> value.asText("").strip()).orElse("");
    }

    public String required(TextFile file, Row row) {
        String text = text(row);
        if (text.isEmpty()) {
            throw file.badLine(row.line(), "the column \"" + usualName + "\" is missing or empty");
        }
        return text;
    }

    /** From an array, or from text with commas between. */
    public List<String> list(Row row) {
        return in(row).map(value -> value.isArray()
                        ? value.valueStream().map(each -> each.asText("")).toList()
                        : Arrays.asList(value.asText("").split(",")))
                .orElse(List.of());
    }
}
