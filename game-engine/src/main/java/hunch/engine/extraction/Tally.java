package hunch.engine.extraction;

import java.util.List;

/** The counter ξ of one problem. It counts people, not plays, or one pair could settle anything by repeating it. */
public record Tally<A>(int voters, int skippers, List<Count<A>> counts) {
    /** One answer: how many people gave it, and how many of those had it confirmed by another person. */
    public record Count<A>(A answer, int givers, int support) {}

    public List<Count<A>> accepted(int threshold) {
        return counts.stream().filter(count -> count.support() >= threshold).toList();
    }
}
