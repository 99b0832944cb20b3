package hunch.analytics.association;

import hunch.analytics.text.LikelihoodRatio;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** In how many sentences each feature, each opinion word, and each pair of them occurs. */
public final class Counts {
    private final Map<String, Integer> features = new HashMap<>();
    private final Map<String, Integer> words = new HashMap<>();
    private final Map<Pair, Integer> together = new HashMap<>();
    private int sentences;

    /** Counts {@code times} sentences that hold these. */
    void add(Set<String> itsFeatures, Set<String> itsWords, int times) {
        sentences += times;
        itsWords.forEach(word -> words.merge(word, times, Integer::sum));
        for (String feature : itsFeatures) {
            features.merge(feature, times, Integer::sum);
            itsWords.forEach(word -> together.merge(new Pair(feature, word), times, Integer::sum));
        }
    }

    /** COF. */
    public int together(Pair pair) {
        return together.getOrDefault(pair, 0);
    }

    /** COR: of the sentences with the word, the share that have the feature too. */
    double ratio(Pair pair) {
        return (double) together(pair) / words.getOrDefault(pair.word(), 1);
    }

    double likelihoodRatio(Pair pair) {
        int withWord = words.getOrDefault(pair.word(), 0);
        return LikelihoodRatio.of(
                together(pair),
                withWord,
                features.getOrDefault(pair.feature(), 0) - together(pair),
                sentences - withWord);
    }
}
