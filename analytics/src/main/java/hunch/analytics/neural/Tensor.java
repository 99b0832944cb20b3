package hunch.analytics.neural;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A matrix in a computation, with at least one row. */
public final class Tensor {
    static final float[][] NO_GRADIENT = {};

    final float[][] values;
    /** Empty where no gradient is wanted: in inputs, and everywhere outside training. */
    final float[][] gradient;

    Tensor(float[][] values, float[][] gradient) {
        this.values = values;
        this.gradient = gradient;
    }

    public static Tensor input(float[][] values) {
        return new Tensor(values, NO_GRADIENT);
    }

    public int rows() {
        return values.length;
    }

    public float at(int row, int column) {
        return values[row][column];
    }

    /** The logistic function of one value. */
    public double probability(int row, int column) {
        return 1 / (1 + Math.exp(-values[row][column]));
    }

    /** The softmax of some columns of a row. */
    public double[] probabilities(int row, int from, int to) {
        double most = IntStream.range(from, to)
                .mapToDouble(column -> values[row][column])
                .max()
                .orElseThrow();
        double[] shares = IntStream.range(from, to)
                .mapToDouble(column -> Math.exp(values[row][column] - most))
                .toArray();
        double sum = Arrays.stream(shares).sum();
        return Arrays.stream(shares).map(share -> share / sum).toArray();
    }

    /** Adds the logistic loss of one value to what training lowers. */
    public void expect(int row, int column, boolean truth, double weight) {
        gradient[row][column] += (float) (weight * (probability(row, column) - (truth ? 1 : 0)));
    }

    /** Adds the cross-entropy of some columns to what training lowers. {@code truth} counts from {@code from}. */
    public void expectOneOf(int row, int from, int to, int truth, double weight) {
        double[] shares = probabilities(row, from, to);
        for (int i = 0; i < shares.length; i++) {
            gradient[row][from + i] += (float) (weight * (shares[i] - (i == truth ? 1 : 0)));
        }
    }

    int width() {
        return values[0].length;
    }

    boolean wantsGradient() {
        return gradient.length > 0;
    }
}
