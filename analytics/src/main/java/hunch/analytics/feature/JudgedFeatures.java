package hunch.analytics.feature;

import hunch.analytics.opinion.Valences;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the frequent nouns that reviewers pass judgement on. "Light" and "photography" are common, but seldom judged. */
final class JudgedFeatures {
    private static final double LEAST_JUDGED_SHARE = 0.08;
    /** A made thing is likely to be a part of the product, and needs less to show it. */
    private static final double LEAST_JUDGED_SHARE_OF_ARTIFACT = 0.03;
    /** With fewer mentions, that none judges it says little. */
    private static final int TELLING_MENTIONS = 25;

    private static final double LEAST_VALENCE = 1.5;
    private static final Set<String> LINKING_VERBS = Set.of(
            "is", "are", "was", "were", "isn't", "aren't", "wasn't", "seems", "seem", "feels", "looks", "look", "works",
            "lasts");

    /** One mention, with the adjective before it or an empty string. */
    private record Use(Feature feature, boolean judged, String adjective) {}

    private JudgedFeatures() {}

    static List<Feature> among(List<Feature> frequent, List<Sentence> sentences, WordNet wordNet) {
        var index = new FeatureIndex(frequent, wordNet);
        var uses = sentences.parallelStream()
                .flatMap(sentence -> index.in(sentence).stream().map(mention -> use(sentence.tokens(), mention)))
                .collect(Collectors.groupingBy(Use::feature));
        return frequent.stream()
                .filter(feature -> feature.mentions() < TELLING_MENTIONS
                        || uses.getOrDefault(feature, List.of()).stream()
                                        .filter(Use::judged)
                                        .count()
                                >= feature.mentions() * leastShare(feature, wordNet))
                .map(feature -> withItsAdjective(feature, uses.getOrDefault(feature, List.of())))
                .toList();
    }

    private static double leastShare(Feature feature, WordNet wordNet) {
        boolean made = wordNet.senses(feature.name()).stream()
                .limit(1)
                .anyMatch(sense -> sense.category().equals("noun.artifact"));
        return made ? LEAST_JUDGED_SHARE_OF_ARTIFACT : LEAST_JUDGED_SHARE;
    }

    /** It is judged in "The zoom is…" and in "a great zoom". */
    private static Use use(List<Token> tokens, FeatureIndex.Mention mention) {
        var next = tokens.stream().skip(mention.to()).findFirst();
        var before = tokens.subList(Math.max(0, mention.from() - 3), mention.from());
        var adjective = before.stream().reduce((_, later) -> later).filter(token -> token.tag() == Tag.ADJ);
        boolean subject =
                next.filter(token -> LINKING_VERBS.contains(token.lowerCase())).isPresent()
                        && before.stream().noneMatch(token -> token.tag() == Tag.ADP);
        boolean judging = adjective
                .filter(token -> Math.abs(Valences.of(token)) >= LEAST_VALENCE)
                .isPresent();
        return new Use(
                mention.feature(),
                subject
                        || (judging
                                && next.filter(token -> token.tag().isNoun()).isEmpty()),
                judging ? "" : adjective.map(Token::lowerCase).orElse(""));
    }

    /** An adjective that comes with most mentions is a part of the name, as in "focal length". */
    private static Feature withItsAdjective(Feature feature, List<Use> uses) {
        return Feature.counted(uses.stream().map(Use::adjective).filter(adjective -> !adjective.isEmpty())).stream()
                .filter(adjective -> adjective.mentions() * 2 > Math.max(uses.size(), TELLING_MENTIONS)
                        && !feature.name().contains(" "))
                .findFirst()
                .map(adjective ->
                        new Feature(adjective.name() + " " + feature.name(), feature.names(), feature.mentions()))
                .orElse(feature);
    }
}
