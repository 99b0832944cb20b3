package hunch.analytics.intent;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import opennlp.tools.ml.maxent.quasinewton.QNMinimizer;

/** What a linear classifier pays for a margin, which is positive when it is right. */
enum Loss {
    LOGISTIC,
    /** A support vector machine's. */
    SQUARED_HINGE;

    private static final int MOST_ITERATIONS = 150;
    private static final int STEPS_REMEMBERED = 10;

    /** The weights that minimise half their squared length plus {@code cost} times the loss. */
    double[] fit(List<Numbers> rows, IntPredicate isPositive, IntToDoubleFunction offset, int width, double cost) {
        var objective = new opennlp.tools.ml.maxent.quasinewton.Function() {
            @Override
            public int getDimension() {
                return width;
            }

            @Override
            public double valueAt(double[] weights) {
                double sum = Arrays.stream(weights)
                        .map(weight -> weight * weight / 2)
                        .sum();
                for (int i = 0; i < rows.size(); i++) {
                    sum += cost * at(margin(i, weights));
                }
                return sum;
            }

            @Override
            public double[] gradientAt(double[] weights) {
                double[] gradient = weights.clone();
                for (int i = 0; i < rows.size(); i++) {
                    rows.get(i).addTo(gradient, cost * sign(i) * slopeAt(margin(i, weights)));
                }
                return gradient;
            }

            private double margin(int i, double[] weights) {
                return sign(i) * (rows.get(i).times(weights) + offset.applyAsDouble(i));
            }

            private int sign(int i) {
                return isPositive.test(i) ? 1 : -1;
            }
        };
        return new QNMinimizer(0, 0, MOST_ITERATIONS, STEPS_REMEMBERED, 20 * MOST_ITERATIONS).minimize(objective);
    }

    private double at(double margin) {
        return this == LOGISTIC
                ? Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin)))
                : Math.pow(Math.max(0, 1 - margin), 2);
    }

    private double slopeAt(double margin) {
        return this == LOGISTIC ? -1 / (1 + Math.exp(margin)) : -2 * Math.max(0, 1 - margin);
    }
}
