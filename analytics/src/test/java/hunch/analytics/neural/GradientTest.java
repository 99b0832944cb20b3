package hunch.analytics.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GradientTest {
    private static final float NUDGE = 0.004f;

    private final Parameters parameters = new Parameters(1);
    private final BiLstm memory = new BiLstm(parameters, 3, 2);
    private final Parameter hidden = parameters.layer(4, 5);
    private final Parameter bias = parameters.layer(1, 5);
    private final Parameter out = parameters.layer(3, 5);

    @Test
    void everyGradientIsTheSlopeOfTheLoss() {
        var gradients = parameters.all.stream()
                .collect(Collectors.toMap(
                        parameter -> parameter,
                        parameter -> new float[parameter.values.length][parameter.values[0].length]));
        var tape = Tape.training(gradients, 1);
        var scores = scores(tape);
        scores.expect(0, 0, true, 1);
        scores.expectOneOf(1, 0, 3, 2, 1);
        tape.rewind();

        gradients.forEach((parameter, gradient) -> {
            for (int row = 0; row < gradient.length; row++) {
                for (int column = 0; column < gradient[row].length; column++) {
                    assertThat((double) gradient[row][column])
                            .isCloseTo(slope(parameter.values[row], column), within(0.002));
                }
            }
        });
    }

    private Tensor scores(Tape tape) {
        var words = tape.times(
                memory.read(tape, Tensor.input(new float[][] {{1, -2, 0.5f}, {0, 1, 2}, {-1, 0.3f, 1}})), hidden);
        return tape.scores(
                tape.sum(2, 5)
                        .plus(bias, _ -> 0)
                        .plusMean(words, row -> row, _ -> 3)
                        .plusProduct(words, row -> row, words, _ -> 2)
                        .rectified(),
                out);
    }

    private double slope(float[] values, int index) {
        float value = values[index];
        values[index] = value + NUDGE;
        double above = loss();
        values[index] = value - NUDGE;
        double below = loss();
        values[index] = value;
        return (above - below) / (2 * NUDGE);
    }

    private double loss() {
        var scores = scores(Tape.running());
        return -Math.log(scores.probability(0, 0)) - Math.log(scores.probabilities(1, 0, 3)[2]);
    }
}
