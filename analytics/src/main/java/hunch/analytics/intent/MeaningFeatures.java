package hunch.analytics.intent;

import hunch.analytics.learned.TextVector;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * TF-IDF over words and pairs of words. With {@code meaning}, also over parts of words, beside the encoder's vector and
 * the standing of the post's wishes.
 */
record MeaningFeatures(Terms terms, boolean meaning) implements Features {
    private static final int LEAST_POSTS = 2;
    private static final int PART_LETTERS = 4;
    /** So large that the weight of the constant is hardly held back. */
    private static final float CONSTANT = 3;

    private static final float WISH = 0.5f;
    private static final float DENIAL = 2;
    private static final int WISHES = Wish.Standing.values().length;

    static MeaningFeatures fit(List<Example> examples, boolean meaning) {
        Map<String, Double> rarities = new HashMap<>();
        Terms.count(examples, post -> termsOf(post, meaning)).forEach((term, counts) -> {
            if (counts[0] + counts[1] >= LEAST_POSTS) {
                rarities.put(term, 1 + Math.log((1.0 + examples.size()) / (1 + counts[0] + counts[1])));
            }
        });
        return new MeaningFeatures(new Terms(rarities), meaning);
    }

    @Override
    public int width() {
        return denseWidth() + terms.size();
    }

    @Override
    public Numbers of(Post post) {
        float[] dense = meaning ? Arrays.copyOf(post.vector(), denseWidth()) : new float[1];
        dense[dense.length - 1] = CONSTANT;
        if (meaning) {
            post.wishes()
                    .forEach(wish -> dense[TextVector.WIDTH + wish.standing().ordinal()] = WISH);
            dense[TextVector.WIDTH + WISHES] = post.deniesEveryWish() ? DENIAL : 0;
        }
        var row = terms.row(dense, termsOf(post, meaning).distinct());
        float[] values = row.values();
        double length = Math.sqrt(IntStream.range(0, values.length)
                .mapToDouble(i -> values[i] * values[i])
                .sum());
        for (int i = 0; i < values.length; i++) {
            values[i] /= (float) length;
        }
        return row;
    }

    @Override
    public void write(DataOutputStream data) throws IOException {
        terms.write(data);
    }

    private int denseWidth() {
        return meaning ? TextVector.WIDTH + WISHES + 2 : 1;
    }

    private static Stream<String> termsOf(Post post, boolean withParts) {
        return withParts
                ? Stream.concat(post.grams(2), post.forms().stream().flatMap(MeaningFeatures::partsOf))
                : post.grams(2);
    }

    private static Stream<String> partsOf(String word) {
        int[] letters = ("<" + word + ">").codePoints().toArray();
        return IntStream.rangeClosed(0, letters.length - PART_LETTERS)
                .mapToObj(from -> "\t" + new String(letters, from, PART_LETTERS));
    }
}
