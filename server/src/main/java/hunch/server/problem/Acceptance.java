package hunch.server.problem;

import java.util.Optional;

/** What an answer needs. With no least confidence it is the thesis's plain count, in which everyone counts. */
public record Acceptance(int threshold, Optional<Double> leastConfidence) {
    public static final double USUAL_CONFIDENCE = 0.9;

    public static Acceptance plain(int threshold) {
        return new Acceptance(threshold, Optional.empty());
    }

    public static Acceptance confident(int threshold) {
        return new Acceptance(threshold, Optional.of(USUAL_CONFIDENCE));
    }

    public boolean admits(Ballot.Weighed<?> answer) {
        return answer.gold() || (answer.support() >= threshold && answer.confidence() >= leastConfidence.orElse(0.0));
    }
}
