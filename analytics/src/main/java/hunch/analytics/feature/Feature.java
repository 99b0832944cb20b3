package hunch.analytics.feature;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A feature under its commonest name, and how many distinct sentences mention it by any of its names. */
public record Feature(String name, List<String> synonyms, int mentions) {
    static final Comparator<Feature> MOST_MENTIONED_FIRST =
            Comparator.comparingInt(Feature::mentions).reversed().thenComparing(Feature::name);

    /** From a name for each mention; most mentioned first. */
    static List<Feature> counted(Stream<String> mentions) {
        return mentions.collect(Collectors.toMap(name -> name, _ -> 1, Integer::sum)).entrySet().stream()
                .map(entry -> new Feature(entry.getKey(), List.of(), entry.getValue()))
                .sorted(MOST_MENTIONED_FIRST)
                .toList();
    }

    public List<String> names() {
        return Stream.concat(Stream.of(name), synonyms.stream()).toList();
    }
}
