package hunch.analytics.intent;

import java.util.Arrays;
import java.util.List;

/** The equations of Gupta et al. (2014). docs/intent.md says where they needed mending. */
final class PaperFormulas {
    private PaperFormulas() {}

    /** Equation 1, for a word in {@code inClass} of the {@code classSize} posts of a class, and {@code inAll} posts in all. */
    static double classScore(int inClass, int inAll, int classSize) {
        return log2((double) inClass / inAll / classSize);
    }

    /** Equation 2, on each meaning's path from below the one root down to it. */
    static double wuPalmer(List<Long> one, List<Long> other) {
        int shared = 0;
        while (shared < Math.min(one.size(), other.size()) && one.get(shared).equals(other.get(shared))) {
            shared++;
        }
        return shared == 0 ? 0 : 2.0 * shared / (one.size() + other.size());
    }

    /** Equation 3's weight for a term, by the posts of each class that have it. Both counts are one higher. */
    static double deltaIdf(int withoutIntent, int withIntent) {
        return log2((withoutIntent + 1.0) / (withIntent + 1));
    }

    /** Otsu (1975): the least of the high values, where the two groups are tightest. With no two groups, the least of all. */
    static double otsu(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double total = Arrays.stream(sorted).sum();
        double threshold = sorted.length == 0 ? 0 : sorted[0];
        double best = 0;
        double low = 0;
        for (int cut = 1; cut < sorted.length; cut++) {
            low += sorted[cut - 1];
            double between = (double) cut
                    * (sorted.length - cut)
                    * Math.pow(low / cut - (total - low) / (sorted.length - cut), 2);
            if (sorted[cut] > sorted[cut - 1] && between > best) {
                best = between;
                threshold = sorted[cut];
            }
        }
        return threshold;
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
