package hunch.analytics.learned;

import java.util.List;
import java.util.stream.IntStream;

/** What a short text means and how it is put, as the encoder's mean over its words. Safe between threads. */
public final class TextVector {
    private static final int MOST_WORDS = 100;
    private static final int LAYER_WIDTH = Encoder.LAYER_WIDTH;

    /** A late layer, which still has the grammar, and then the last. Each has length 1. */
    public static final int WIDTH = 2 * LAYER_WIDTH;

    private TextVector() {}

    /** Of its first hundred words. */
    public static float[] of(List<String> forms) {
        float[] mean = new float[WIDTH];
        for (byte[] word : Encoder.ofLastTwoLayers().encode(forms.subList(0, Math.min(forms.size(), MOST_WORDS)))) {
            for (int i = 0; i < WIDTH; i++) {
                mean[i] += word[i];
            }
        }
        for (int from = 0; from < WIDTH; from += LAYER_WIDTH) {
            double length = Math.sqrt(IntStream.range(from, from + LAYER_WIDTH)
                    .mapToDouble(i -> mean[i] * mean[i])
                    .sum());
            for (int i = from; i < from + LAYER_WIDTH; i++) {
                mean[i] /= (float) Math.max(1, length);
            }
        }
        return mean;
    }
}
