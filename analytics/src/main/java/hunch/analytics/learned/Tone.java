package hunch.analytics.learned;

import hunch.analytics.opinion.Valences;
import hunch.analytics.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * How far each word, in its phrase, leans towards praise: a logistic regression on hashed runs of one to three words.
 * It learns from whole reviews with only a rating, of which there are far more than annotated ones.
 */
public final class Tone {
    /** How many numbers {@link #describe} gives a word. */
    static final int WIDTH = 8;

    private static final int BUCKETS = 1 << 19;
    private static final int LONGEST_RUN = 3;
    private static final int LEAST_TEXTS = 3;
    private static final int EPOCHS = 4;
    private static final float RATE = 0.25f;
    private static final float STEP = 1 / 32f;
    private static final int NEARBY_WORDS = 3;

    /** A text that is on the whole praise, or on the whole complaint. */
    public record Rated(String text, boolean positive) {}

    /** Knows only the word list. */
    static final Tone NONE = new Tone(new byte[BUCKETS]);

    private final byte[] weights;

    private Tone(byte[] weights) {
        this.weights = weights;
    }

    static Tone learn(List<Rated> texts) {
        var runs = texts.parallelStream()
                .map(rated -> Words.of(rated.text()).forms())
                .map(forms -> IntStream.range(0, forms.size())
                        .flatMap(word -> runsEndingAt(forms, word))
                        .distinct()
                        .toArray())
                .toList();
        int[] counts = new int[BUCKETS];
        runs.forEach(own -> Arrays.stream(own).forEach(run -> counts[run]++));
        long positives = texts.stream().filter(Rated::positive).count();
        float[] weights = new float[BUCKETS];
        float[] squares = new float[BUCKETS];
        var order = new ArrayList<>(IntStream.range(0, texts.size()).boxed().toList());
        var random = new Random(1);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(order, random);
            for (int index : order) {
                boolean positive = texts.get(index).positive();
                double balance = texts.size() / 2.0 / (positive ? positives : texts.size() - positives);
                // Hiding half of the runs spreads the weight over all that tell, not just the first that suffices.
                int[] seen = Arrays.stream(runs.get(index))
                        .filter(run -> counts[run] >= LEAST_TEXTS && random.nextBoolean())
                        .toArray();
                double scale = Math.pow(Math.max(1, seen.length / 8.0), -0.5);
                double score = scale
                        * Arrays.stream(seen).mapToDouble(run -> weights[run]).sum();
                float error = (float) (balance * scale * (1 / (1 + Math.exp(-score)) - (positive ? 1 : 0)));
                for (int run : seen) {
                    squares[run] += error * error;
                    weights[run] -= RATE * error / (float) Math.sqrt(squares[run] + 0.1);
                }
            }
        }
        byte[] rounded = new byte[BUCKETS];
        IntStream.range(0, BUCKETS)
                .forEach(run -> rounded[run] = (byte) Math.clamp(Math.round(weights[run] / STEP), -127, 127));
        return new Tone(rounded);
    }

    static Tone read(ByteBuffer in) {
        byte[] weights = new byte[BUCKETS];
        in.get(weights);
        return new Tone(weights);
    }

    void write(OutputStream out) throws IOException {
        out.write(weights);
    }

    /** For each word of a sentence: its own lean, that of its surroundings, and its valence in the word list. */
    float[][] describe(List<String> forms) {
        float[] before = new float[forms.size() + 1];
        for (int word = 0; word < forms.size(); word++) {
            before[word + 1] = before[word]
                    + STEP * runsEndingAt(forms, word).map(run -> weights[run]).sum();
        }
        float[][] described = new float[forms.size()][];
        for (int word = 0; word < forms.size(); word++) {
            float alone = STEP * weights[runsEndingAt(forms, word).findFirst().orElseThrow()];
            float valence = (float) Valences.of(forms.get(word)) / 2;
            described[word] = new float[] {
                alone,
                Math.abs(alone),
                before[word + 1] - before[word],
                (before[Math.min(forms.size(), word + NEARBY_WORDS + 1)] - before[Math.max(0, word - NEARBY_WORDS)])
                        / 2,
                (float) Math.tanh(before[forms.size()] / 2) * 2,
                valence,
                Math.abs(valence),
                word == 0 ? 1 : 0
            };
        }
        return described;
    }

    /** Shortest first. */
    private static IntStream runsEndingAt(List<String> forms, int word) {
        return IntStream.rangeClosed(1, Math.min(LONGEST_RUN, word + 1))
                .map(length ->
                        (int) (forms.subList(word + 1 - length, word + 1).hashCode() * 0x9E3779B97F4A7C15L >>> 40)
                                % BUCKETS);
    }
}
