package hunch.analytics.opinion;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Which way an opinion goes. */
public enum Polarity {
    POSITIVE,
    NEGATIVE,
    NEUTRAL;

    public int sign() {
        return this == POSITIVE ? 1 : this == NEGATIVE ? -1 : 0;
    }

    /** Among equals, the first. */
    public static Polarity likeliest(ToDoubleFunction<Polarity> weight) {
        return Collections.max(List.of(values()), Comparator.comparingDouble(weight));
    }

    public static Polarity ofSign(double score) {
        return score > 0 ? POSITIVE : score < 0 ? NEGATIVE : NEUTRAL;
    }
}
