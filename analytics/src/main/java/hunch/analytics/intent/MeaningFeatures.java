package hunch.analytics.intent;

import hunch.analytics.English;
import hunch.analytics.learned.TextVector;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * TF-IDF over words and pairs of words, and whatever more its depth adds.
 *
 * @param statements a classifier of {@link WrittenExamples}, which tells a model with few labels what a wish sounds like
 */
record MeaningFeatures(Depth depth, Terms terms, Optional<Classifier> statements) implements Features {
    enum Depth {
        WORDS,
        /** Also the encoder's vector, and the standing of the post's wishes. */
        SENSE,
        /** Also runs of characters as they were typed, and the margin of the statements' classifier. */
        ALL
    }

    private static final int LEAST_POSTS = 2;
    private static final int LONGEST_RUN = 5;
    private static final int MOST_CHARACTERS_IN_RUNS = 1_000;
    /** A larger value has its weight held back less. */
    private static final float CONSTANT = 3;

    private static final float WISH = 0.5f;
    private static final float DENIAL = 2;
    private static final float STATEMENTS = 0.125f;
    private static final int AFTER_WISHES = TextVector.WIDTH + Wish.Standing.values().length;

    private static @Nullable Classifier written;

    static MeaningFeatures fit(List<Example> examples, Depth depth) {
        Map<String, Double> rarities = new HashMap<>();
        Terms.count(examples, post -> termsOf(post, depth)).forEach((term, counts) -> {
            if (counts[0] + counts[1] >= LEAST_POSTS) {
                rarities.put(term, 1 + Math.log((1.0 + examples.size()) / (1 + counts[0] + counts[1])));
            }
        });
        return new MeaningFeatures(
                depth,
                new Terms(rarities),
                depth == Depth.ALL
                        ? Optional.of(written(examples.getFirst().post().english()))
                        : Optional.empty());
    }

    static MeaningFeatures read(ByteBuffer content, Depth depth) {
        return new MeaningFeatures(
                depth,
                Terms.read(content),
                depth == Depth.ALL
                        ? Optional.of(Classifier.read(content, read(content, Depth.SENSE)))
                        : Optional.empty());
    }

    @Override
    public void write(DataOutputStream data) throws IOException {
        terms.write(data);
        if (statements.isPresent()) {
            statements.get().write(data);
        }
    }

    @Override
    public int width() {
        return denseWidth() + terms.size();
    }

    @Override
    public Numbers of(Post post) {
        float[] dense = depth == Depth.WORDS ? new float[1] : Arrays.copyOf(post.vector(), denseWidth());
        dense[dense.length - 1] = CONSTANT;
        if (depth != Depth.WORDS) {
            post.wishes()
                    .forEach(wish -> dense[TextVector.WIDTH + wish.standing().ordinal()] = WISH);
            dense[AFTER_WISHES] = post.deniesEveryWish() ? DENIAL : 0;
            statements.ifPresent(classifier -> dense[AFTER_WISHES + 1] = STATEMENTS * (float) classifier.margin(post));
        }
        var row = terms.row(dense, termsOf(post, depth).distinct());
        float[] values = row.values();
        double length = Math.sqrt(IntStream.range(0, values.length)
                .mapToDouble(i -> values[i] * values[i])
                .sum());
        for (int i = 0; i < values.length; i++) {
            values[i] /= (float) length;
        }
        return row;
    }

    private int denseWidth() {
        return depth == Depth.WORDS ? 1 : AFTER_WISHES + 3;
    }

    /** It is fitted once, and with no parallel stream, whose threads may be waiting for this lock. */
    private static synchronized Classifier written(English english) {
        if (written == null) {
            var examples = WrittenExamples.all(english);
            var features = fit(examples, Depth.SENSE);
            var rows = examples.stream()
                    .map(example -> features.of(example.post()))
                    .toList();
            written = new Classifier(
                    features, Loss.LOGISTIC.fit(rows, i -> examples.get(i).intent(), _ -> 0, features.width(), 1));
        }
        return written;
    }

    private static Stream<String> termsOf(Post post, Depth depth) {
        return depth == Depth.ALL ? Stream.concat(post.grams(2), runsOf(post.text())) : post.grams(2);
    }

    private static Stream<String> runsOf(String text) {
        int[] typed =
                (" " + text + " ").codePoints().limit(MOST_CHARACTERS_IN_RUNS).toArray();
        return IntStream.rangeClosed(2, LONGEST_RUN)
                .boxed()
                .flatMap(length -> IntStream.rangeClosed(0, typed.length - length)
                        .mapToObj(from -> "\t" + new String(typed, from, length)));
    }
}
