package hunch.analytics.feature;

import static java.util.Objects.requireNonNull;

import hunch.analytics.text.NounPhrases;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Algorithm 1 of Chan (2009): where a known opinion word has no frequent feature, the noun phrase beside it is one. */
final class InfrequentFeatures {
    private static final int NEARBY_TOKENS = 3;

    private InfrequentFeatures() {}

    static List<Feature> find(List<Sentence> sentences, List<Feature> frequent, WordNet wordNet) {
        var index = new FeatureIndex(frequent, wordNet);
        var byFrequent = sentences.stream()
                .collect(Collectors.partitioningBy(
                        sentence -> !index.in(sentence).isEmpty()));
        var opinionWords = requireNonNull(byFrequent.get(true)).stream()
                .flatMap(sentence -> index.in(sentence).stream()
                        .flatMap(mention -> adjectivesNear(sentence, mention.from(), mention.to())
                                .limit(1)))
                .collect(Collectors.toSet());
        var nounPhrases = new NounPhrases(wordNet);
        return Feature.counted(requireNonNull(byFrequent.get(false)).stream()
                .flatMap(sentence -> nounPhrases.in(sentence).stream()
                        .filter(phrase -> phrase.to() - phrase.from() <= FeatureIndex.MOST_WORDS
                                && adjectivesNear(sentence, phrase.from(), phrase.to())
                                        .anyMatch(opinionWords::contains))
                        .map(phrase -> sentence.lemmas(phrase.from(), phrase.to()))
                        .distinct()));
    }

    /** Nearest first. */
    private static Stream<String> adjectivesNear(Sentence sentence, int from, int to) {
        return IntStream.range(0, NEARBY_TOKENS)
                .flatMap(gap -> IntStream.of(from - 1 - gap, to + gap))
                .filter(index -> index >= 0 && index < sentence.tokens().size())
                .mapToObj(sentence.tokens()::get)
                .filter(token -> token.tag() == Tag.ADJ)
                .map(Token::lemma);
    }
}
