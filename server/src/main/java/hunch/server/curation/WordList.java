package hunch.server.curation;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads features from a list, as a teacher pastes it or a researcher saves it. */
public final class WordList {
    public static final int MOST_WORDS = 500;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[,;\\t|，、]");
    private static final Pattern BETWEEN_SYNONYMS = Pattern.compile("=|\\s/|/\\s");
    private static final Pattern TRIMMINGS =
            Pattern.compile("^[\\s\\p{Z}\"“]*(?:(?:\\d+[.)]|[-*•–])\\s+)?|[\\s\\p{Z}\"”.]+$");
    /** As in "river - a large stream". */
    private static final Pattern DEFINITION = Pattern.compile("(?<=\\p{L}) [-–—] .*");

    /** A cell or a JSON key. */
    private static final Pattern HEADING =
            Pattern.compile("(?i)(?:^|[,;\\t|{])\\s*\"?(features?|words?)\"?\\s*(?:$|[,;\\t|]|(?<=\"):)");

    private static final int MOST_LINES_TO_A_HEADING = 5;

    private WordList() {}

    /** Words are parted by line breaks, commas, semicolons or tabs, and a word's synonyms follow it after "=". What follows a spaced dash is left out. */
    public static List<Cards.Naming> parse(Stream<String> lines) {
        return bounded(lines.map(line -> DEFINITION.matcher(line).replaceFirst(""))
                .flatMap(BETWEEN_WORDS::splitAsStream)
                .flatMap(entry -> naming(BETWEEN_SYNONYMS.splitAsStream(entry)).stream()));
    }

    /** A table or JSON with a "feature" or "word" column and maybe "synonyms", or else a plain list. */
    public static List<Cards.Naming> read(TextFile file) {
        var options = file.options();
        var column = options.textColumn()
                .or(() -> file.isWorkbook()
                        ? Optional.of("feature")
                        : file.lines(lines -> lines.filter(line -> !line.isBlank())
                                .limit(MOST_LINES_TO_A_HEADING)
                                .flatMap(line -> HEADING.matcher(line).results())
                                .map(heading -> heading.group(1))
                                .findFirst()));
        if (column.isEmpty()) {
            return file.lines(WordList::parse);
        }
        return new TextFile(
                        file.path(),
                        file.name(),
                        new TextFile.Options(options.format(), column, options.encoding(), options.sheet()))
                .read(rows -> bounded(Row.stream(rows)
                        .flatMap(row ->
                                naming(Stream.concat(BETWEEN_SYNONYMS.splitAsStream(row.text()), synonymsOf(row)))
                                        .stream())));
    }

    private static Stream<String> synonymsOf(Row row) {
        return row.fields()
                .propertyStream()
                .filter(field -> field.getKey().strip().matches("(?i)synonyms?"))
                .map(Map.Entry::getValue)
                .flatMap(value -> value.isArray()
                        ? value.valueStream().map(JsonNode::asText)
                        : BETWEEN_WORDS.splitAsStream(value.asText("")));
    }

    private static Optional<Cards.Naming> naming(Stream<String> typed) {
        var names = typed.map(name -> TRIMMINGS.matcher(name).replaceAll(""))
                .filter(name -> !name.isEmpty())
                .toList();
        return names.stream().findFirst().map(name -> new Cards.Naming(name, names.subList(1, names.size())));
    }

    private static List<Cards.Naming> bounded(Stream<Cards.Naming> namings) {
        var all = namings.limit(MOST_WORDS + 1).toList();
        if (all.isEmpty() || all.size() > MOST_WORDS) {
            throw Rejection.badInput("A word list has from 1 to " + MOST_WORDS + " words.");
        }
        return all;
    }
}
