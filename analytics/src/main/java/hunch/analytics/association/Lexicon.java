package hunch.analytics.association;

import hunch.analytics.opinion.Polarity;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which way each opinion word goes for each feature: "low" is good for noise, and bad for quality. */
public final class Lexicon {
    /**
     * One word for one feature.
     *
     * @param orientation from −1 to 1 (equation 3.6)
     * @param together their count in {@link Counts}
     * @param verified whether people agreed on it
     * @param reason why it is there, for a person to read
     */
    public record Entry(
            String feature, String word, double orientation, int together, boolean verified, String reason) {}

    /** How often a miner took some words for praise of a feature, or for complaint, or for neither. */
    public record Use(String feature, String words, Polarity polarity, int times) {}

    private final Map<Pair, Entry> entries;
    private final Map<String, Integer> anyFeature;

    Lexicon(Map<Pair, Entry> entries, Map<String, Integer> anyFeature) {
        this.entries = entries;
        this.anyFeature = anyFeature;
    }

    /** Section 3.4.7. The thesis found that LHR, which misses fewest pairs, grows the best lexicon. */
    public static Lexicon grow(Reviews reviews, Association association) {
        return new LexiconGrowth(reviews, association, Optional.empty()).run();
    }

    /** What a miner made of the words comes before conjunctions, and words that judge nothing are left out. */
    public static Lexicon grow(Reviews reviews, Association association, List<Use> uses) {
        return new LexiconGrowth(reviews, association, Optional.of(new MinedWords(reviews, uses))).run();
    }

    /** By feature, and then the most used first. */
    public List<Entry> entries() {
        return entries.values().stream()
                .sorted(Comparator.comparing(Entry::feature)
                        .thenComparingInt(entry -> -entry.together())
                        .thenComparing(Entry::word))
                .toList();
    }

    /** 1, −1, or 0 for a word that it lacks. */
    int signOf(Pair pair) {
        var entry = entries.get(pair);
        return entry == null ? anyFeature.getOrDefault(pair.word(), 0) : (int) Math.signum(entry.orientation());
    }
}
