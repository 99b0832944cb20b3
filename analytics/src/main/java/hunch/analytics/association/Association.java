package hunch.analytics.association;

import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Algorithm 2: gives each opinion word of a sentence to the feature that it is most relevant to, or to none. */
public record Association(Relevance relevance, double threshold) {
    /** Tokens {@code from} up to {@code to} name the feature. */
    record Named(String feature, int from, int to) {
        int distanceTo(int token) {
            return Math.max(from - token, token - to + 1);
        }
    }

    /** An adjective or adverb, by its index in its sentence. */
    record OpinionWord(int token, String lemma, boolean negated, Optional<Named> feature) {}

    public Association(Relevance relevance) {
        this(relevance, relevance.threshold());
    }

    static boolean isOpinionWord(Token token) {
        return (token.tag() == Tag.ADJ || token.tag() == Tag.ADV) && token.isWord() && !token.isNegation();
    }

    /** Every opinion word outside the features' own names, in order. */
    List<OpinionWord> of(Sentence sentence, List<Named> features, Counts counts) {
        List<OpinionWord> words = new ArrayList<>();
        for (int index = 0; index < sentence.tokens().size(); index++) {
            int token = index;
            if (isOpinionWord(sentence.tokens().get(token))
                    && features.stream().allMatch(named -> named.distanceTo(token) > 0)) {
                String lemma = sentence.tokens().get(token).lemma();
                ToDoubleFunction<Named> score =
                        named -> relevance.of(new Pair(named.feature(), lemma), named.distanceTo(token), counts);
                var best = features.stream()
                        .filter(named -> score.applyAsDouble(named) >= threshold)
                        .filter(named -> words.stream()
                                .noneMatch(earlier -> earlier.lemma().equals(lemma)
                                        && earlier.feature().equals(Optional.of(named))))
                        .max(Comparator.comparingDouble(score));
                words.add(new OpinionWord(token, lemma, sentence.isNegated(token), best));
            }
        }
        return words;
    }
}
