package hunch.server.game;

import hunch.analytics.feature.Feature;
import hunch.engine.featureguess.Hint;
import java.util.List;
import java.util.Map;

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
}
