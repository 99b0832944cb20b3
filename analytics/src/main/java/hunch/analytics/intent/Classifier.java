package hunch.analytics.intent;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A linear classifier, whose margin is higher the more a post shows intent. */
final class Classifier {
    private final Features features;
    private final double[] weights;

    Classifier(Features features, double[] weights) {
        this.features = features;
        // As its file holds them.
        this.weights = Arrays.stream(weights).map(weight -> (float) weight).toArray();
    }

    /** Its features come first in the file, and have been read. */
    static Classifier read(ByteBuffer content, Features features) {
        return new Classifier(
                features,
                IntStream.range(0, features.width())
                        .mapToDouble(_ -> content.getFloat())
                        .toArray());
    }

    void write(DataOutputStream data) throws IOException {
        features.write(data);
        for (double weight : weights) {
            data.writeFloat((float) weight);
        }
    }

    double margin(Post post) {
        return features.of(post).times(weights);
    }
}
