package hunch.analytics.feature;

import hunch.analytics.text.LikelihoodRatio;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Yi's bBNP heuristic (Chan 2009, section 2.1.1): "The zoom ring is…" opens a sentence about a feature. Such phrases
 * are ranked by how much commoner they are in the reviews than in other text, for which WordNet's glosses stand.
 */
final class DefinitePhrases {
    /** The six base noun phrases, with J for an adjective and N for a noun, and then a verb. */
    private static final Pattern BASE_NOUN_PHRASE = Pattern.compile("(N{1,3}|JN{1,2}|JJN)V");

    private DefinitePhrases() {}

    /** Likeliest first. */
    static List<Feature> find(List<Sentence> sentences, WordNet wordNet) {
        var phrases = sentences.stream()
                .flatMap(sentence -> opening(sentence).stream())
                .collect(Collectors.toSet());
        var inReviews = sentencesHolding(
                phrases,
                sentences.stream()
                        .map(sentence ->
                                sentence.tokens().stream().map(Token::lowerCase).toList()));
        var glosses = wordNet.glosses();
        var elsewhere = sentencesHolding(
                phrases,
                glosses.stream()
                        .map(gloss -> List.of(gloss.toLowerCase(Locale.ROOT).split("[^a-z0-9-]+"))));
        ToDoubleFunction<String> ratio = phrase -> LikelihoodRatio.of(
                inReviews.getOrDefault(phrase, 0), sentences.size(), elsewhere.getOrDefault(phrase, 0), glosses.size());
        return phrases.stream()
                .filter(phrase -> ratio.applyAsDouble(phrase) > 0)
                .sorted(Comparator.comparingDouble(ratio).reversed().thenComparing(Comparator.naturalOrder()))
                .map(phrase -> new Feature(phrase, List.of(), inReviews.getOrDefault(phrase, 0)))
                .toList();
    }

    private static Optional<String> opening(Sentence sentence) {
        var tokens = sentence.tokens();
        if (tokens.isEmpty() || !tokens.getFirst().lowerCase().equals("the")) {
            return Optional.empty();
        }
        var shape = BASE_NOUN_PHRASE.matcher(
                tokens.stream().skip(1).limit(4).map(DefinitePhrases::letter).collect(Collectors.joining()));
        return shape.lookingAt()
                ? Optional.of(tokens.subList(1, shape.end()).stream()
                        .map(Token::lowerCase)
                        .collect(Collectors.joining(" ")))
                : Optional.empty();
    }

    private static String letter(Token token) {
        return switch (token.tag()) {
            case NOUN, PROPN -> "N";
            case ADJ -> "J";
            case VERB, AUX -> "V";
            default -> "-";
        };
    }

    private static Map<String, Integer> sentencesHolding(Set<String> phrases, Stream<List<String>> sentences) {
        return sentences
                .flatMap(words -> IntStream.range(0, words.size())
                        .boxed()
                        .flatMap(from -> IntStream.rangeClosed(
                                        from + 1, Math.min(words.size(), from + FeatureIndex.MOST_WORDS))
                                .mapToObj(to -> String.join(" ", words.subList(from, to))))
                        .filter(phrases::contains)
                        .distinct())
                .collect(Collectors.toMap(phrase -> phrase, _ -> 1, Integer::sum));
    }
}
