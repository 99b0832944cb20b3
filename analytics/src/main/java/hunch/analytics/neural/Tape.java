package hunch.analytics.neural;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Works out a network's values. In training it also records how to pass gradients back. Use one on one thread. */
public final class Tape {
    private final Optional<Map<Parameter, float[][]>> gradients;
    private final SplittableRandom random;
    private final Deque<Runnable> backward = new ArrayDeque<>();

    private Tape(Optional<Map<Parameter, float[][]>> gradients, long seed) {
        this.gradients = gradients;
        random = new SplittableRandom(seed);
    }

    public static Tape running() {
        return new Tape(Optional.empty(), 0);
    }

    static Tape training(Map<Parameter, float[][]> gradients, long seed) {
        return new Tape(Optional.of(gradients), seed);
    }

    public Tensor of(Parameter parameter) {
        return new Tensor(
                parameter.values, gradients.map(all -> all.get(parameter)).orElse(Tensor.NO_GRADIENT));
    }

    public Tensor times(Tensor in, Parameter weights) {
        var out = blank(in.rows(), weights.values[0].length);
        Rows.addProduct(out.values, in.values, weights.values);
        onTheWayBack(() -> {
            Rows.addProduct(of(weights).gradient, Rows.transposed(in.values), out.gradient);
            if (in.wantsGradient()) {
                Rows.addProduct(in.gradient, out.gradient, weights.transposed());
            }
        });
        return out;
    }

    /** A layer with few outputs, whose weights have a row for each. */
    public Tensor scores(Tensor in, Parameter weights) {
        var out = blank(in.rows(), weights.values.length);
        for (int row = 0; row < in.rows(); row++) {
            for (int column = 0; column < out.width(); column++) {
                out.values[row][column] = Rows.dot(in.values[row], weights.values[column]);
            }
        }
        onTheWayBack(() -> {
            Rows.addProduct(of(weights).gradient, Rows.transposed(out.gradient), in.values);
            Rows.addProduct(in.gradient, out.gradient, weights.values);
        });
        return out;
    }

    /** Starts a sum of that many rows, each of which is taken from a row of every term. */
    public Sum sum(int rows, int width) {
        return new Sum(blank(rows, width));
    }

    /** A sum under way. */
    public final class Sum {
        private final Tensor total;

        private Sum(Tensor total) {
            this.total = total;
        }

        public Sum plus(Tensor term) {
            return plus(term, row -> row);
        }

        public Sum plus(Parameter table, IntUnaryOperator rowFor) {
            return plus(of(table), rowFor);
        }

        /** A row for which {@code rowFor} is negative gets nothing. */
        public Sum plus(Tensor term, IntUnaryOperator rowFor) {
            int[] sources = IntStream.range(0, total.rows()).map(rowFor).toArray();
            forEach(sources, (row, source) -> Rows.add(total.values[row], 1, term.values[source]));
            onTheWayBack(
                    () -> forEach(sources, (row, source) -> Rows.add(term.gradient[source], 1, total.gradient[row])));
            return this;
        }

        /** Adds the product, element by element, of a row of each. */
        public Sum plusProduct(Tensor one, IntUnaryOperator oneRowFor, Tensor other, IntUnaryOperator otherRowFor) {
            int[] sources = IntStream.range(0, total.rows()).map(oneRowFor).toArray();
            forEach(
                    sources,
                    (row, source) -> Rows.addTimes(
                            total.values[row], one.values[source], other.values[otherRowFor.applyAsInt(row)]));
            onTheWayBack(() -> forEach(sources, (row, source) -> {
                Rows.addTimes(one.gradient[source], total.gradient[row], other.values[otherRowFor.applyAsInt(row)]);
                Rows.addTimes(other.gradient[otherRowFor.applyAsInt(row)], total.gradient[row], one.values[source]);
            }));
            return this;
        }

        /** Adds the mean of a stretch of rows, or nothing if it is empty. */
        public Sum plusMean(Tensor term, IntUnaryOperator fromFor, IntUnaryOperator toFor) {
            float[][] before = new float[term.rows() + 1][term.width()];
            for (int row = 0; row < term.rows(); row++) {
                Rows.add(before[row + 1], 1, before[row]);
                Rows.add(before[row + 1], 1, term.values[row]);
            }
            int[] starts = IntStream.range(0, total.rows())
                    .map(row -> fromFor.applyAsInt(row) < toFor.applyAsInt(row) ? fromFor.applyAsInt(row) : -1)
                    .toArray();
            forEach(starts, (row, from) -> {
                int to = toFor.applyAsInt(row);
                Rows.add(total.values[row], 1f / (to - from), before[to]);
                Rows.add(total.values[row], -1f / (to - from), before[from]);
            });
            onTheWayBack(() -> {
                float[][] steps = new float[term.rows() + 1][term.width()];
                forEach(starts, (row, from) -> {
                    int to = toFor.applyAsInt(row);
                    Rows.add(steps[from], 1f / (to - from), total.gradient[row]);
                    Rows.add(steps[to], -1f / (to - from), total.gradient[row]);
                });
                for (int row = 0; row < term.rows(); row++) {
                    Rows.add(term.gradient[row], 1, steps[row]);
                    Rows.add(steps[row + 1], 1, steps[row]);
                }
            });
            return this;
        }

        public Tensor total() {
            return total;
        }

        /** The total with its negative values set to zero. */
        public Tensor rectified() {
            for (float[] row : total.values) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = Math.max(row[i], 0);
                }
            }
            onTheWayBack(() -> {
                for (int row = 0; row < total.rows(); row++) {
                    float[] values = total.values[row];
                    float[] gradient = total.gradient[row];
                    for (int i = 0; i < values.length; i++) {
                        // 1 for a positive value and 0 for zero, with no branch to mispredict.
                        gradient[i] *= Math.min(values[i] * 1e20f, 1);
                    }
                }
            });
            return total;
        }

        private static void forEach(int[] sources, RowPairs step) {
            for (int row = 0; row < sources.length; row++) {
                if (sources[row] >= 0) {
                    step.take(row, sources[row]);
                }
            }
        }
    }

    private interface RowPairs {
        void take(int row, int source);
    }

    /** In training, zeroes that share of the values at random. */
    public Tensor dropout(Tensor in, double share) {
        if (gradients.isEmpty()) {
            return in;
        }
        int dropBelow = (int) Math.round(share * 256);
        float scale = 256f / (256 - dropBelow);
        float[][] kept = new float[in.rows()][in.width()];
        byte[] draws = new byte[in.width()];
        var out = in.wantsGradient() ? blank(in.rows(), in.width()) : Tensor.input(new float[in.rows()][in.width()]);
        for (int row = 0; row < in.rows(); row++) {
            random.nextBytes(draws);
            for (int i = 0; i < draws.length; i++) {
                kept[row][i] = scale * ((dropBelow - 1 - (draws[i] & 0xFF)) >>> 31);
            }
            Rows.addTimes(out.values[row], in.values[row], kept[row]);
        }
        if (in.wantsGradient()) {
            onTheWayBack(() -> IntStream.range(0, in.rows())
                    .forEach(row -> Rows.addTimes(in.gradient[row], out.gradient[row], kept[row])));
        }
        return out;
    }

    Tensor blank(int rows, int width) {
        return new Tensor(new float[rows][width], gradients.isPresent() ? new float[rows][width] : Tensor.NO_GRADIENT);
    }

    void onTheWayBack(Runnable step) {
        if (gradients.isPresent()) {
            backward.push(step);
        }
    }

    /** Passes the gradients of the losses back to the parameters. */
    void rewind() {
        backward.forEach(Runnable::run);
    }
}
