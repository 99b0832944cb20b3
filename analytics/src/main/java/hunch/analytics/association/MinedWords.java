package hunch.analytics.association;

import hunch.analytics.opinion.Polarity;
import hunch.analytics.opinion.Valences;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a miner made of single words, for each feature and for all. It guides a lexicon's growth. */
final class MinedWords {
    private static final int LEAST_FOR_A_FEATURE = 2;
    private static final double LEAST_LEAN_FOR_A_FEATURE = 0.3;
    private static final int LEAST_FOR_ALL = 3;
    private static final double LEAST_LEAN_FOR_ALL = 0.8;
    private static final double LEAST_VALENCE = 1;

    /** Which way these go for one feature says nothing of another. */
    private static final Set<String> DEGREES =
            Set.of("low", "high", "small", "little", "tiny", "big", "large", "huge", "long", "short", "cheap");

    /** An orientation, and why. */
    record Guess(double orientation, String reason) {}

    private record Tally(int praise, int complaint) {
        Tally plus(Tally other) {
            return new Tally(praise + other.praise, complaint + other.complaint);
        }

        Optional<Guess> guess(int leastUses, double leastLean, String where) {
            double lean = (double) (praise - complaint) / (praise + complaint);
            return Optional.of(new Guess(
                            lean, "mined" + where + " as praise " + praise + " times and as complaint " + complaint))
                    .filter(_ -> praise + complaint >= leastUses && Math.abs(lean) >= leastLean);
        }
    }

    private final Map<Pair, Tally> byPair = new LinkedHashMap<>();
    private final Map<String, Tally> byWord = new HashMap<>();

    MinedWords(Reviews reviews, List<Lexicon.Use> uses) {
        for (var use : uses) {
            if (use.words().matches("\\p{L}[\\p{L}-]+") && use.polarity() != Polarity.NEUTRAL) {
                var pair = reviews.pairOf(use.feature(), use.words());
                var tally = use.polarity() == Polarity.POSITIVE ? new Tally(use.times(), 0) : new Tally(0, use.times());
                byPair.merge(pair, tally, Tally::plus);
                byWord.merge(pair.word(), tally, Tally::plus);
            }
        }
    }

    Set<Pair> pairs() {
        return byPair.keySet();
    }

    /** Most adjectives and adverbs, such as "digital" and "instead", judge nothing. */
    boolean judges(String word) {
        return byWord.containsKey(word) || Math.abs(Valences.of(word)) >= LEAST_VALENCE;
    }

    /** By the surest evidence that there is. */
    Optional<Guess> guess(Pair pair) {
        var own = Optional.ofNullable(byPair.get(pair));
        return own.flatMap(tally -> tally.guess(LEAST_FOR_A_FEATURE, LEAST_LEAN_FOR_A_FEATURE, ""))
                .or(() -> DEGREES.contains(pair.word()) ? Optional.empty() : forAnyFeature(pair.word()))
                .or(() -> own.flatMap(tally -> tally.guess(1, 1, "")));
    }

    private Optional<Guess> forAnyFeature(String word) {
        double valence = Valences.of(word);
        return Optional.ofNullable(byWord.get(word))
                .flatMap(tally -> tally.guess(LEAST_FOR_ALL, LEAST_LEAN_FOR_ALL, ", over all features,"))
                .or(() -> Optional.of(new Guess(Math.signum(valence), "in the word list, for any feature"))
                        .filter(_ -> Math.abs(valence) >= LEAST_VALENCE));
    }
}
