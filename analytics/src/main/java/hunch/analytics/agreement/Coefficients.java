package hunch.analytics.agreement;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Agreement beyond chance on nominal labels. A unit is the labels that different people gave to one thing, and one with
 * fewer than two is left out. A coefficient is empty where it is undefined, as when everyone always gives one label.
 */
public final class Coefficients {
    private Coefficients() {}

    /** Krippendorff's α, over all the labels of each unit. */
    public static <L> OptionalDouble alpha(List<List<L>> units) {
        var paired = paired(units);
        double observed =
                paired.stream().mapToDouble(Coefficients::disagreement).sum();
        double expected = disagreement(paired.stream().flatMap(List::stream).toList());
        return expected > 0 ? OptionalDouble.of(1 - observed / expected) : OptionalDouble.empty();
    }

    /** Cohen's κ, between the first and the second label of each unit. */
    public static <L> OptionalDouble kappa(List<List<L>> units) {
        var paired = paired(units);
        double size = paired.size();
        var seconds = counts(paired.stream().map(unit -> unit.get(1)));
        double observed = paired.stream()
                        .filter(unit -> unit.getFirst().equals(unit.get(1)))
                        .count()
                / size;
        double expected = paired.stream()
                        .mapToLong(unit -> seconds.getOrDefault(unit.getFirst(), 0L))
                        .sum()
                / size
                / size;
        return expected < 1 ? OptionalDouble.of((observed - expected) / (1 - expected)) : OptionalDouble.empty();
    }

    /** The ordered pairs that differ, over one less than the number of labels. */
    private static <L> double disagreement(List<L> labels) {
        double size = labels.size();
        return counts(labels.stream()).values().stream()
                        .mapToDouble(count -> count * (size - count))
                        .sum()
                / (size - 1);
    }

    private static <L> List<List<L>> paired(List<List<L>> units) {
        return units.stream().filter(unit -> unit.size() > 1).toList();
    }

    private static <L> Map<L, Long> counts(Stream<L> labels) {
        return labels.collect(Collectors.groupingBy(label -> label, Collectors.counting()));
    }
}
