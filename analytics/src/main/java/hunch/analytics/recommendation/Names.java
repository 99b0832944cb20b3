package hunch.analytics.recommendation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Numbers names in the order in which they first come. */
final class Names {
    static final int UNKNOWN = -1;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    int add(String name) {
        Integer number = numbers.get(name);
        if (number != null) {
            return number;
        }
        numbers.put(name, names.size());
        names.add(name);
        return names.size() - 1;
    }

    int numberOf(String name) {
        return numbers.getOrDefault(name, UNKNOWN);
    }

    int[] known(Stream<String> some) {
        return some.mapToInt(this::numberOf).filter(number -> number != UNKNOWN).toArray();
    }

    String get(int number) {
        return names.get(number);
    }

    List<String> all() {
        return Collections.unmodifiableList(names);
    }

    int size() {
        return names.size();
    }
}
