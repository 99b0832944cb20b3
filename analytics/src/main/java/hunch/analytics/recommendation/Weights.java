package hunch.analytics.recommendation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How much each feature of a shortlist counts: a softmax over the list, fitted to saves that were hidden from it. */
public final class Weights {
    private static final int SIZE = Shortlist.FEATURES;
    private static final int MOST_STEPS = 12;

    /** How many hidden saves it takes to outweigh the usual weights. */
    private static final double CAUTION = 1;

    /** @param found the places on the list of the person's hidden saves, of which there were {@code hidden} in all */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Trial(Shortlist shortlist, int[] found, int hidden) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Lesson(float[][] features, int[] found, int hidden) {}

    /** The loss at some weights, with its slope and curvature. */
    private static final class Surface {
        final double[] slope = new double[SIZE];
        final double[][] curvature = new double[SIZE][SIZE];
        double loss;

        void add(Surface other) {
            loss += other.loss;
            for (int row = 0; row < SIZE; row++) {
                slope[row] += other.slope[row];
                for (int column = 0; column < SIZE; column++) {
                    curvature[row][column] += other.curvature[row][column];
                }
            }
        }
    }

    private final double[] values;
    private final double reach;

    private final float[] scales;

    private Weights(float[] scales, double[] values, double reach) {
        this.scales = scales;
        this.values = values;
        this.reach = reach;
    }

    /** By Newton's method, which needs no rate to be chosen. */
    static Weights fit(List<Trial> trials) {
        float[] scales = scales(trials);
        double[] usual = new double[SIZE];
        for (var signal : Signal.values()) {
            usual[signal.ordinal()] = signal.usualWeight;
        }
        var useful = trials.parallelStream()
                .filter(trial -> trial.found().length > 0)
                .map(trial -> new Lesson(trial.shortlist().features(scales), trial.found(), trial.hidden()))
                .toList();
        double[] values = usual;
        var here = surface(useful, values, usual);
        double length = 1;
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            double[] step = solve(here.curvature, here.slope);
            double[] next = values.clone();
            for (int at = 0; at < SIZE; at++) {
                next[at] -= length * step[at];
            }
            var there = surface(useful, next, usual);
            double gain = here.loss - there.loss;
            length = gain >= 0 ? 1 : length / 4;
            if (gain >= 0) {
                values = next;
                here = there;
            }
            if (gain >= 0 && gain <= 1e-3 * here.loss) {
                break;
            }
        }
        double found = trials.stream().mapToInt(trial -> trial.found().length).sum();
        return new Weights(
                scales,
                values,
                (found + 1) / (trials.stream().mapToInt(Trial::hidden).sum() + 2));
    }

    float[][] features(Shortlist shortlist) {
        return shortlist.features(scales);
    }

    /** For each item, the chance that it is the person's next save. */
    double[] chances(float[][] features) {
        return Arrays.stream(softmax(features, values))
                .map(share -> share * reach)
                .toArray();
    }

    /** What a signal adds to an item's log-odds. */
    double of(Signal signal, float[] features) {
        int at = signal.ordinal();
        return values[at] * features[at] + values[Signal.COUNT + at] * features[Signal.COUNT + at];
    }

    private static double[] softmax(float[][] features, double[] values) {
        double[] shares = new double[features.length];
        double sum = 0;
        for (int item = 0; item < shares.length; item++) {
            double score = 0;
            for (int at = 0; at < SIZE; at++) {
                score += values[at] * features[item][at];
            }
            shares[item] = Math.exp(score);
            sum += shares[item];
        }
        for (int item = 0; item < shares.length; item++) {
            shares[item] /= sum;
        }
        return shares;
    }

    private static Surface surface(List<Lesson> lessons, double[] values, double[] usual) {
        var total = new Surface();
        // Added up in order, so that every run gives the same weights.
        lessons.parallelStream().map(lesson -> surface(lesson, values)).toList().forEach(total::add);
        for (int at = 0; at < SIZE; at++) {
            total.loss += CAUTION * (values[at] - usual[at]) * (values[at] - usual[at]) / 2;
            total.slope[at] += CAUTION * (values[at] - usual[at]);
            total.curvature[at][at] += CAUTION;
        }
        return total;
    }

    private static Surface surface(Lesson lesson, double[] values) {
        var surface = new Surface();
        double[] shares = softmax(lesson.features(), values);
        // Recall is a mean over people, so a large collection must not drown out the small ones.
        double each = 1 / Math.sqrt(lesson.hidden());
        double all = each * lesson.found().length;
        float[] mean = new float[SIZE];
        float[][] products = new float[SIZE][SIZE];
        for (int item = 0; item < shares.length; item++) {
            float[] features = lesson.features()[item];
            for (int row = 0; row < SIZE; row++) {
                if (features[row] != 0) {
                    float weighed = (float) shares[item] * features[row];
                    mean[row] += weighed;
                    for (int column = 0; column <= row; column++) {
                        products[row][column] += weighed * features[column];
                    }
                }
            }
        }
        for (int row = 0; row < SIZE; row++) {
            surface.slope[row] = all * mean[row];
            for (int column = 0; column <= row; column++) {
                surface.curvature[row][column] = all * (products[row][column] - mean[row] * mean[column]);
            }
        }
        for (int item : lesson.found()) {
            surface.loss -= each * Math.log(shares[item]);
            for (int at = 0; at < SIZE; at++) {
                surface.slope[at] -= each * lesson.features()[item][at];
            }
        }
        return surface;
    }

    /** Gauss-Jordan on a positive definite matrix, of which the lower half is given. */
    private static double[] solve(double[][] lower, double[] right) {
        double[][] rows = new double[SIZE][SIZE + 1];
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                rows[row][column] = lower[Math.max(row, column)][Math.min(row, column)];
            }
            rows[row][SIZE] = right[row];
        }
        for (int pivot = 0; pivot < SIZE; pivot++) {
            for (int row = 0; row < SIZE; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = pivot; column <= SIZE; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        return IntStream.range(0, SIZE)
                .mapToDouble(row -> rows[row][SIZE] / rows[row][row])
                .toArray();
    }

    /** Each signal's usual strength, where it speaks for a hidden save: the geometric mean. */
    private static float[] scales(List<Trial> trials) {
        float[] scales = new float[Signal.COUNT];
        for (var signal : Signal.values()) {
            double logs = Math.log(signal.usualStrength);
            int count = 1;
            for (var trial : trials) {
                for (int item : trial.found()) {
                    float strength = trial.shortlist().signals()[item][signal.ordinal()];
                    if (strength > 0) {
                        logs += Math.log(strength);
                        count++;
                    }
                }
            }
            scales[signal.ordinal()] = (float) Math.exp(logs / count);
        }
        return scales;
    }
}
