package hunch.analytics.evaluation;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How many things were found, how many there were to find, and how many of those found were right. */
public record Score(int right, int found, int expected) {
    public static final Score NONE = new Score(0, 0, 0);

    public static <T> Score of(Stream<T> found, Stream<T> expected) {
        var all = found.collect(Collectors.toSet());
        var truth = expected.collect(Collectors.toSet());
        return new Score((int) all.stream().filter(truth::contains).count(), all.size(), truth.size());
    }

    public Score plus(Score other) {
        return new Score(right + other.right, found + other.found, expected + other.expected);
    }

    public double precision() {
        return (double) right / Math.max(1, found);
    }

    public double recall() {
        return (double) right / Math.max(1, expected);
    }

    /** Equation 3.9 of Chan (2009), with the recall that its numerator lacks. */
    public double f1() {
        return 2.0 * right / Math.max(1, found + expected);
    }
}
