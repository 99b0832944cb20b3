package hunch.server.annotation;

import hunch.server.platform.Json;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The annotated text record as rows of a table: one for each opinion, or one for a text that has none. */
public final class AnnotatedCells {
    public static final List<String> COLUMNS =
            List.of("feature", "feature_start", "feature_end", "words", "word_spans", "polarity");

    private AnnotatedCells() {}

    public static List<Object> of(Optional<Marked> feature, List<Marked> words, Enum<?> polarity) {
        return List.of(
                feature.map(Marked::text).orElse(""),
                feature.<Object>map(Marked::start).orElse(""),
                feature.<Object>map(Marked::end).orElse(""),
                words.stream().map(Marked::text).collect(Collectors.joining(" | ")),
                // In brackets, or a spreadsheet would take "4-11" for a date.
                Json.write(words.stream()
                        .map(span -> List.of(span.start(), span.end()))
                        .toList()),
                Json.name(polarity));
    }

    /** Each opinion has {@code width} cells. */
    public static List<List<Object>> rows(
            List<Object> before, List<List<Object>> opinions, int width, List<Object> after) {
        return (opinions.isEmpty() ? List.of(Collections.<Object>nCopies(width, "")) : opinions)
                .stream()
                        .map(opinion -> Stream.of(before, opinion, after)
                                .flatMap(List::stream)
                                .toList())
                        .toList();
    }
}
