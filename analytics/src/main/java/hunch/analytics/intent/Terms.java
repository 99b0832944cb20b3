package hunch.analytics.intent;

import static java.util.Objects.requireNonNull;

import hunch.analytics.file.ModelFile;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The terms that a model knows, each with the weight that a post's count of it is multiplied by. */
final class Terms {
    /** A longer one is no word. */
    private static final int MOST_CHARACTERS = 100;

    private final Map<String, Integer> indices = new LinkedHashMap<>();
    private final float[] weights;

    Terms(Map<String, Double> weighted) {
        weighted.keySet().stream()
                .filter(term -> term.length() <= MOST_CHARACTERS)
                .sorted()
                .forEach(term -> indices.put(term, indices.size()));
        weights = new float[indices.size()];
        indices.forEach((term, index) ->
                weights[index] = requireNonNull(weighted.get(term)).floatValue());
    }

    /** In how many posts each term comes: those without intent, and then those with. */
    static Map<String, int[]> count(List<Example> examples, Function<Post, Stream<String>> termsOf) {
        Map<String, int[]> counts = new HashMap<>();
        examples.forEach(example -> termsOf.apply(example.post())
                .distinct()
                .forEach(term -> counts.computeIfAbsent(term, _ -> new int[2])[example.intent() ? 1 : 0]++));
        return counts;
    }

    static Terms read(ByteBuffer content) {
        Map<String, Double> weighted = new HashMap<>();
        for (int left = content.getInt(); left > 0; left--) {
            weighted.put(ModelFile.readText(content), (double) content.getFloat());
        }
        return new Terms(weighted);
    }

    void write(DataOutputStream data) throws IOException {
        data.writeInt(size());
        for (var term : indices.entrySet()) {
            ModelFile.writeText(data, term.getKey());
            data.writeFloat(weights[term.getValue()]);
        }
    }

    int size() {
        return weights.length;
    }

    Set<String> all() {
        return indices.keySet();
    }

    Numbers row(float[] dense, Stream<String> terms) {
        Map<Integer, Float> sums = new TreeMap<>();
        terms.map(indices::get)
                .filter(Objects::nonNull)
                .forEach(index -> sums.merge(index, weights[index], Float::sum));
        int[] found = sums.keySet().stream().mapToInt(Integer::intValue).toArray();
        float[] values = new float[found.length];
        int next = 0;
        for (float sum : sums.values()) {
            values[next++] = sum;
        }
        return new Numbers(dense, found, values);
    }
}
