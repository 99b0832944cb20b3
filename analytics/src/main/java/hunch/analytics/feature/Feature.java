package hunch.analytics.feature;

import java.util.List;
import java.util.stream.Stream;

/** A feature under its commonest name, and how many distinct sentences mention it by any of its names. */
public record Feature(String name, List<String> synonyms, int mentions) {
    public List<String> names() {
        return Stream.concat(Stream.of(name), synonyms.stream()).toList();
    }
}
