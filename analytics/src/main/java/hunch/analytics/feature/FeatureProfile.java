package hunch.analytics.feature;

import java.util.List;
import java.util.Map;

/**
 * What the reviews and WordNet say around one feature: enough to hint at it, and to guess it from hints.
 *
 * @param relatives other words for it, and words of its root
 * @param praise the adjectives most particular to it when it is praised
 * @param values numbers, with their units, that come just before or after it
 * @param quotes short stretches of reviews, with {@code ___} in its place
 * @param associations how strongly each word points to it
 */
public record FeatureProfile(
        Feature feature,
        List<String> relatives,
        List<String> praise,
        List<String> complaints,
        List<String> values,
        List<String> quotes,
        Map<String, Double> associations) {}
