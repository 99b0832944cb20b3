package hunch.analytics.feature;

import hunch.analytics.text.Tag;
import hunch.analytics.text.WordNet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The features among the phrases that a miner or people have marked as such. */
public final class MarkedFeatures {
    /** A phrase with less than this share of the mentions of its own ending, as "spare battery" has, is counted under that. */
    private static final double LEAST_SHARE_OF_ENDING = 0.15;

    private static final int LEAST_MENTIONS_BESIDE_ENDING = 2;

    private MarkedFeatures() {}

    /** From the mentions of each phrase in lower case; most mentioned first. */
    public static List<Feature> among(Map<String, Integer> phrases, int most, WordNet wordNet) {
        var byLemmas = phrases.entrySet().stream()
                .map(entry -> new Feature(entry.getKey(), List.of(), entry.getValue()))
                .sorted(Feature.MOST_MENTIONED_FIRST)
                .collect(Collectors.toMap(
                        phrase -> Arrays.stream(phrase.name().split(" "))
                                .map(word -> wordNet.lemma(word, Tag.NOUN))
                                .toList(),
                        phrase -> phrase,
                        (commoner, other) ->
                                new Feature(commoner.name(), List.of(), commoner.mentions() + other.mentions())));
        Function<List<String>, Feature> feature =
                lemmas -> byLemmas.getOrDefault(lemmas, new Feature("", List.of(), 0));
        var names = byLemmas.keySet().stream()
                .filter(lemmas -> lemmas.size() <= FeatureIndex.MOST_WORDS)
                .filter(lemmas -> IntStream.range(1, lemmas.size())
                        .map(from -> feature.apply(lemmas.subList(from, lemmas.size()))
                                .mentions())
                        .allMatch(ending -> ending == 0
                                || feature.apply(lemmas).mentions()
                                        >= Math.max(LEAST_MENTIONS_BESIDE_ENDING, ending * LEAST_SHARE_OF_ENDING)))
                .sorted(Comparator.comparing(feature, Feature.MOST_MENTIONED_FIRST))
                .limit(most)
                .toList();
        return new SynonymGroups(wordNet, names)
                .all().stream()
                        .map(group -> group.stream().map(feature).toList())
                        .map(group -> new Feature(
                                group.getFirst().name(),
                                group.stream().skip(1).map(Feature::name).toList(),
                                group.stream().mapToInt(Feature::mentions).sum()))
                        .sorted(Feature.MOST_MENTIONED_FIRST)
                        .toList();
    }
}
