package hunch.analytics.feature;

import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.WordNet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The feature that a word speaks of without naming it, as "heavy" speaks of weight. */
public record ImpliedFeatures(WordNet wordNet) {
    /** The attributes in WordNet that a buyer weighs. It also has "age" for "new" and "otherness" for "other". */
    private static final Set<String> MEASURES = Set.of(
            "weight",
            "size",
            "speed",
            "volume",
            "length",
            "width",
            "thickness",
            "strength",
            "comfort",
            "brightness",
            "temperature",
            "beauty",
            "convenience",
            "durability",
            "accuracy",
            "clarity",
            "cleanness",
            "taste");
    /** WordNet gives these no attribute. */
    private static final Set<String> OF_PRICE =
            Set.of("expensive", "inexpensive", "pricey", "overpriced", "affordable", "costly", "cheap");

    /** Of a word in lower case. */
    public Optional<String> of(String word) {
        String adjective = wordNet.lemma(word, Tag.ADJ);
        return OF_PRICE.contains(adjective)
                ? Optional.of("price")
                : wordNet.adjective(adjective).attributes().stream()
                        .filter(MEASURES::contains)
                        .findFirst();
    }

    /** Those implied by an adjective that no noun follows, as in "It is too heavy". */
    public List<Feature> find(List<Sentence> sentences) {
        return Feature.counted(sentences.stream()
                .map(Sentence::tokens)
                .flatMap(tokens -> IntStream.range(1, tokens.size())
                        .filter(index -> tokens.get(index).tag() == Tag.ADJ
                                && tokens.subList(index + 1, Math.min(tokens.size(), index + 3)).stream()
                                        .noneMatch(next -> next.tag().isNoun()))
                        .mapToObj(index -> of(tokens.get(index).lowerCase()))
                        .flatMap(Optional::stream)
                        .distinct()));
    }
}
