package hunch.analytics.neural;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains by Adam (Kingma and Ba 2015) with decoupled weight decay, and keeps a running average of the weights, which
 * is the better model. The result does not depend on the number of cores.
 */
public final class Adam {
    private static final int SHARDS = 4;
    private static final float MOMENTUM = 0.9f;
    private static final float SQUARE_MOMENTUM = 0.995f;
    private static final float WEIGHT_DECAY = 0.05f;

    private final Parameters parameters;
    private final Parameters average;
    private final List<Map<Parameter, float[][]>> shards;
    private final Map<Parameter, float[][]> means;
    private final Map<Parameter, float[][]> squares;
    private final SplittableRandom random;
    private int steps;

    /** {@code average} has the shape of {@code parameters}, and is kept up to date. */
    public Adam(Parameters parameters, Parameters average, long seed) {
        this.parameters = parameters;
        this.average = average;
        shards = Stream.generate(this::zeros).limit(SHARDS).toList();
        means = zeros();
        squares = zeros();
        random = new SplittableRandom(seed);
    }

    /** One step down the losses that {@code judge} puts on each example's tensors. */
    public <E> void step(List<E> batch, BiConsumer<Tape, E> judge, double rate) {
        long seed = random.nextLong();
        IntStream.range(0, SHARDS).parallel().forEach(shard -> {
            for (int index = shard; index < batch.size(); index += SHARDS) {
                var tape = Tape.training(shards.get(shard), seed + index);
                judge.accept(tape, batch.get(index));
                tape.rewind();
            }
        });
        steps++;
        float size = (float) (rate * Math.sqrt(1 - Math.pow(SQUARE_MOMENTUM, steps)) / (1 - Math.pow(MOMENTUM, steps)));
        IntStream.range(0, parameters.all.size())
                .parallel()
                .forEach(index -> update(
                        parameters.all.get(index), average.all.get(index), size, (float) (1 - rate * WEIGHT_DECAY)));
    }

    private void update(Parameter parameter, Parameter averaged, float size, float kept) {
        // About the last fifth of the steps so far.
        float newest = 9f / (steps + 8);
        var gradients = shards.stream()
                .map(shard -> requireNonNull(shard.get(parameter)))
                .toList();
        float[] gradient = new float[parameter.values[0].length];
        for (int row = 0; row < parameter.values.length; row++) {
            Arrays.fill(gradient, 0);
            for (float[][] shard : gradients) {
                Rows.add(gradient, 1, shard[row]);
                Arrays.fill(shard[row], 0);
            }
            move(
                    parameter.values[row],
                    gradient,
                    requireNonNull(means.get(parameter))[row],
                    requireNonNull(squares.get(parameter))[row],
                    size,
                    kept);
            blend(averaged.values[row], parameter.values[row], newest);
        }
        parameter.changed();
        averaged.changed();
    }

    private static void move(float[] values, float[] gradient, float[] mean, float[] square, float size, float kept) {
        blend(mean, gradient, 1 - MOMENTUM);
        for (int i = 0; i < values.length; i++) {
            square[i] = SQUARE_MOMENTUM * square[i] + (1 - SQUARE_MOMENTUM) * gradient[i] * gradient[i];
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = kept * values[i] - size * mean[i] / ((float) Math.sqrt(square[i]) + 1e-6f);
        }
    }

    private static void blend(float[] running, float[] newest, float share) {
        for (int i = 0; i < running.length; i++) {
            running[i] += share * (newest[i] - running[i]);
        }
    }

    private Map<Parameter, float[][]> zeros() {
        return parameters.all.stream()
                .collect(Collectors.toMap(
                        parameter -> parameter,
                        parameter -> new float[parameter.values.length][parameter.values[0].length]));
    }
}
