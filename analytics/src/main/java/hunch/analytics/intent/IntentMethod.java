package hunch.analytics.intent;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The ways to learn purchase intent. Model files hold their order, so new ones go last. */
public enum IntentMethod {
    /** The default: logistic regression on the encoder's vector, TF-IDF and the post's wishes. */
    MEANING(Loss.LOGISTIC, 1),
    /** Logistic regression on TF-IDF alone, as a baseline. */
    TFIDF(Loss.LOGISTIC, 10),
    /** The paper's first set of features: Delta TF-IDF. */
    PAPER_GRAMS(Loss.SQUARED_HINGE, 0.01),
    /** Its second, which adds purchase actions and objects. */
    PAPER_WORDS(Loss.SQUARED_HINGE, 0.01),
    /** The whole paper, which adds dependencies and sentiment. */
    PAPER(Loss.SQUARED_HINGE, 0.01);

    private final Loss loss;
    private final double cost;

    IntentMethod(Loss loss, double cost) {
        this.loss = loss;
        this.cost = cost;
    }

    /** {@code prior} is a margin that the classifier adds to, and need only correct. */
    Classifier fit(List<Example> examples, ToDoubleFunction<Post> prior) {
        Features features =
                paperSets() > 0 ? PaperFeatures.fit(examples, paperSets()) : MeaningFeatures.fit(examples, depth());
        var rows = examples.parallelStream()
                .map(example -> features.of(example.post()))
                .toList();
        double[] offsets =
                examples.stream().map(Example::post).mapToDouble(prior).toArray();
        return new Classifier(
                features, loss.fit(rows, i -> examples.get(i).intent(), i -> offsets[i], features.width(), cost));
    }

    Features readFeatures(ByteBuffer content) {
        return paperSets() > 0 ? PaperFeatures.read(content, paperSets()) : MeaningFeatures.read(content, depth());
    }

    private MeaningFeatures.Depth depth() {
        return this == MEANING ? MeaningFeatures.Depth.ALL : MeaningFeatures.Depth.WORDS;
    }

    private int paperSets() {
        return switch (this) {
            case MEANING, TFIDF -> 0;
            case PAPER_GRAMS -> 1;
            case PAPER_WORDS -> 2;
            case PAPER -> 3;
        };
    }
}
