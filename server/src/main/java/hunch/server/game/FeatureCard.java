package hunch.server.game;

import hunch.analytics.feature.Feature;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Data;
import hunch.engine.model.MediaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A problem of FeatureGuess as it is stored.
 *
 * @param barred related words that would give it away
 * @param hints what the house can say of it, best first within each frame
 * @param associations how strongly each word points to it, for the house to guess by
 */
public record FeatureCard(
        String feature,
        List<String> synonyms,
        int mentions,
        List<String> barred,
        List<Hint> hints,
        Map<String, Double> associations,
        Origin origin) {
    public enum Origin {
        MINED,
        /** Named by the researcher. */
        EDITED,
        /** Another feature has taken its place. */
        MERGED
    }

    public FeatureCard as(Origin other) {
        return new FeatureCard(feature, synonyms, mentions, barred, hints, associations, other);
    }

    FeatureCard with(List<Hint> others) {
        return new FeatureCard(feature, synonyms, mentions, barred, others, associations, origin);
    }

    public Feature asFeature() {
        return new Feature(feature, synonyms, mentions);
    }

    /** With these hints, and nothing for the house to guess by. */
    public FeatureCard withOnly(List<Hint> others) {
        return new FeatureCard(feature, synonyms, mentions, barred, others, Map.of(), origin);
    }

    /** A word or two first, to leave something to guess at, then the telling quotes. A definition keeps its order. */
    public List<Hint> hintsToGive(Random random) {
        var words = new ArrayList<>(
                hints.stream().filter(hint -> hint.frame() != Hint.Frame.FREE).toList());
        var quotes = new ArrayList<>(
                hints.stream().filter(hint -> hint.frame() == Hint.Frame.FREE).toList());
        Collections.shuffle(words, random);
        if (mentions > 0) {
            Collections.shuffle(quotes, random);
        }
        words.addAll(Math.min(2, words.size()), quotes);
        return words;
    }

    public Data data() {
        return Data.of(MediaType.TEXT)
                .with(FeatureGuess.FEATURE, feature)
                .with(FeatureGuess.SYNONYMS, synonyms)
                .with(FeatureGuess.BARRED, barred)
                .with(FeatureGuess.KNOWN, associations.keySet());
    }
}
