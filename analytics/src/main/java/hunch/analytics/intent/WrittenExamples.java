package hunch.analytics.intent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hunch.analytics.English;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Statements with intent and without, made from patterns that a language model wrote. The public labelled data is nearly
 * all questions, and has few wishes that are negated, past or someone else's.
 */
public final class WrittenExamples {
    private static final int POSTS_PER_PATTERN = 6;
    private static final long SEED = 1;

    private WrittenExamples() {}

    public static List<Example> all(English english) {
        var sections = sections();
        var random = new Random(SEED);
        Function<String, String> any = section -> {
            var choices = requireNonNull(sections.get(section));
            return choices.get(random.nextInt(choices.size()));
        };
        List<Example> examples = new ArrayList<>();
        for (String label : List.of("intent", "none")) {
            for (String pattern : requireNonNull(sections.get(label))) {
                for (int made = 0; made < (pattern.contains("*") ? POSTS_PER_PATTERN : 2); made++) {
                    String thing = any.apply("things");
                    String text = any.apply("openings")
                            + pattern.replace("a *", thing.matches("[aeiou].*") ? "an *" : "a *")
                                    .replace("*", thing)
                            + any.apply("endings");
                    examples.add(new Example(new Post(english, text.replace("_", "")), label.equals("intent")));
                }
            }
        }
        return examples;
    }

    /** Each is a line with its name in brackets, and then entries parted by bars or line breaks. */
    private static Map<String, List<String>> sections() {
        try (var in = requireNonNull(WrittenExamples.class.getResourceAsStream("patterns.txt"))) {
            return Pattern.compile("\\[(\\w+)]\n([^\\[]+)")
                    .matcher(new String(in.readAllBytes(), UTF_8))
                    .results()
                    .collect(Collectors.toMap(
                            section -> section.group(1),
                            section -> List.of(section.group(2).strip().split("[|\n]"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
