package hunch.analytics.neural;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A long short-term memory layer that reads a sequence of rows both ways (Graves and Schmidhuber 2005). */
public final class BiLstm {
    private final int size;
    private final List<Direction> directions;

    /** Its output has {@code size} values from each direction. */
    public BiLstm(Parameters parameters, int inputs, int size) {
        this.size = size;
        directions = Stream.of(false, true)
                .map(backwards -> new Direction(
                        parameters.layer(inputs, 4 * size),
                        parameters.layer(size, 4 * size),
                        parameters.table(1, 4 * size),
                        backwards))
                .toList();
    }

    public Tensor read(Tape tape, Tensor in) {
        var out = tape.blank(in.rows(), 2 * size);
        for (var direction : directions) {
            var gates = tape.sum(in.rows(), 4 * size)
                    .plus(tape.times(in, direction.input()))
                    .plus(direction.bias(), _ -> 0)
                    .total();
            var pass = new Pass(direction, gates, out);
            pass.forward();
            tape.onTheWayBack(() -> pass.backward(tape.of(direction.recurrent()).gradient));
        }
        return out;
    }

    private record Direction(Parameter input, Parameter recurrent, Parameter bias, boolean backwards) {}

    /** One direction over one sequence. A row of gates holds the input, forget and output gates and the candidate. */
    private final class Pass {
        private final Direction direction;
        private final Tensor gates;
        private final Tensor out;
        private final int offset;
        /** By step, with the blank state first. */
        private final float[][] hidden;

        private final float[][] cells;
        private final float[][] squashedCells;

        Pass(Direction direction, Tensor gates, Tensor out) {
            this.direction = direction;
            this.gates = gates;
            this.out = out;
            offset = direction.backwards() ? size : 0;
            hidden = new float[out.rows() + 1][size];
            cells = new float[out.rows() + 1][size];
            squashedCells = new float[out.rows()][size];
        }

        void forward() {
            for (int step = 0; step < out.rows(); step++) {
                float[] gate = gates.values[rowAt(step)];
                Rows.addWeighted(gate, hidden[step], direction.recurrent().values, 0, size);
                squash(gate, gate);
                // The logistic function, from the tanh of half its argument.
                for (int i = 0; i < 3 * size; i++) {
                    gate[i] = 0.5f + 0.5f * gate[i];
                }
                for (int i = 0; i < size; i++) {
                    cells[step + 1][i] = gate[size + i] * cells[step][i] + gate[i] * gate[3 * size + i];
                }
                squash(cells[step + 1], squashedCells[step]);
                for (int i = 0; i < size; i++) {
                    hidden[step + 1][i] = gate[2 * size + i] * squashedCells[step][i];
                }
                System.arraycopy(hidden[step + 1], 0, out.values[rowAt(step)], offset, size);
            }
        }

        void backward(float[][] recurrentGradient) {
            float[][] byStep = new float[out.rows()][];
            float[][] recurrent = direction.recurrent().transposed();
            float[] fromLater = new float[size];
            float[] cellGradient = new float[size];
            for (int step = out.rows() - 1; step >= 0; step--) {
                float[] gate = gates.values[rowAt(step)];
                float[] gradient = gates.gradient[rowAt(step)];
                for (int i = 0; i < size; i++) {
                    float ofHidden = out.gradient[rowAt(step)][offset + i] + fromLater[i];
                    float input = gate[i];
                    float forget = gate[size + i];
                    float output = gate[2 * size + i];
                    float candidate = gate[3 * size + i];
                    float squashed = squashedCells[step][i];
                    float ofCell = cellGradient[i] + ofHidden * output * (1 - squashed * squashed);
                    gradient[i] = ofCell * candidate * 2 * input * (1 - input);
                    gradient[size + i] = ofCell * cells[step][i] * 2 * forget * (1 - forget);
                    gradient[2 * size + i] = ofHidden * squashed * 2 * output * (1 - output);
                    gradient[3 * size + i] = ofCell * input * (1 - candidate * candidate);
                    cellGradient[i] = ofCell * forget;
                }
                Arrays.fill(fromLater, 0);
                Rows.addWeighted(fromLater, gradient, recurrent, 0, 4 * size);
                byStep[step] = gradient;
            }
            Rows.addProduct(recurrentGradient, Rows.transposed(Arrays.copyOf(hidden, out.rows())), byStep);
        }

        private int rowAt(int step) {
            return direction.backwards() ? out.rows() - 1 - step : step;
        }
    }

    /** The hyperbolic tangent to within 0.0001, by Lambert's continued fraction, which unlike Math.tanh vectorises. */
    private static void squash(float[] values, float[] result) {
        for (int i = 0; i < values.length; i++) {
            result[i] = Math.max(-4.97f, Math.min(4.97f, values[i]));
        }
        for (int i = 0; i < result.length; i++) {
            float square = result[i] * result[i];
            result[i] *= (135_135 + square * (17_325 + square * (378 + square)))
                    / (135_135 + square * (62_370 + square * (3_150 + square * 28)));
        }
    }
}
