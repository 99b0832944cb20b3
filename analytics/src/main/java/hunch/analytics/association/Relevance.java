package hunch.analytics.association;

import java.util.List;
import java.util.stream.IntStream;

/** The six functions rel(f, w) of sections 3.4.1 to 3.4.5. */
public enum Relevance {
    DIST(0.20, 1),
    COF(1, 100),
    COR(0.01, 1),
    LHR(0, 100),
    COR_DIST(0.02, 1),
    LHR_DIST(9, 100);

    /** The thesis asks for a least count, against rare and misspelled words, and gives none. */
    private static final int LEAST_TOGETHER = 2;

    private static final int SWEEP_STEPS = 100;

    private final double threshold;
    private final double sweepEnd;

    Relevance(double threshold, double sweepEnd) {
        this.threshold = threshold;
        this.sweepEnd = sweepEnd;
    }

    /** The one that did best in the thesis (Table 3.5), on a corpus of 250,000 sentences. */
    public double threshold() {
        return threshold;
    }

    /** The thresholds that the thesis tries (section 3.5.3). */
    public List<Double> sweep() {
        return IntStream.rangeClosed(0, SWEEP_STEPS)
                .mapToObj(step -> sweepEnd * step / SWEEP_STEPS)
                .toList();
    }

    /** The distance is 1 for neighbours. */
    double of(Pair pair, int distance, Counts counts) {
        return switch (this) {
            case DIST -> 1.0 / distance;
            case COF -> counts.together(pair);
            case COR -> counts.together(pair) >= LEAST_TOGETHER ? counts.ratio(pair) : 0;
            case LHR -> counts.likelihoodRatio(pair);
            case COR_DIST -> counts.ratio(pair) / distance;
            case LHR_DIST -> counts.likelihoodRatio(pair) / distance;
        };
    }
}
