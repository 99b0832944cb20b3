package hunch.analytics.association;

import static java.util.Objects.requireNonNull;

import hunch.analytics.association.Association.Named;
import hunch.analytics.association.Association.OpinionWord;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Miner;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.analytics.text.Sentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Mines as chapter 3 does: adjectives and adverbs only, a sentence at a time. Its opinions have no confidence. */
public record ThesisMiner(Reviews reviews, Association association, Lexicon lexicon, Sentiment sentiment)
        implements Miner {
    /** The same with another threshold. */
    public ThesisMiner at(double threshold) {
        return new ThesisMiner(reviews, new Association(association.relevance(), threshold), lexicon, sentiment);
    }

    @Override
    public List<Judgement> mine(String text) {
        List<Judgement> opinions = new ArrayList<>();
        for (var place : reviews.english().splitter().split(text)) {
            var sentence = reviews.tagged(place.in(text));
            judge(sentence, place.start(), reviews.named(sentence)).values().stream()
                    .filter(opinion -> !opinion.words().isEmpty())
                    .forEach(opinions::add);
        }
        return opinions;
    }

    @Override
    public List<Judgement> judge(String text, List<Range> features) {
        Map<Range, Judgement> judged = new HashMap<>();
        for (var place : reviews.english().splitter().split(text)) {
            var sentence = reviews.tagged(place.in(text));
            Map<Range, Named> given = new LinkedHashMap<>();
            for (var feature : features) {
                int[] tokens = IntStream.range(0, sentence.tokens().size())
                        .filter(token -> sentence.tokens()
                                .get(token)
                                .range()
                                .shiftedBy(place.start())
                                .overlaps(feature))
                        .toArray();
                if (tokens.length > 0) {
                    given.put(
                            feature,
                            new Named(reviews.nameOf(feature.in(text)), tokens[0], tokens[tokens.length - 1] + 1));
                }
            }
            var opinions = judge(
                    sentence, place.start(), given.values().stream().distinct().toList());
            given.forEach((feature, named) -> judged.putIfAbsent(
                    feature, requireNonNull(opinions.get(named)).about(feature)));
        }
        return features.stream()
                .map(feature -> judged.getOrDefault(feature, Judgement.none(feature)))
                .toList();
    }

    private Map<Named, Judgement> judge(Sentence sentence, int offset, List<Named> features) {
        var words = association.of(sentence, features, reviews.counts());
        Function<Named, List<OpinionWord>> wordsOf = named -> words.stream()
                .filter(word -> word.feature().equals(Optional.of(named)))
                .toList();
        int majority = features.stream()
                .mapToInt(named -> sign(sentence, named, wordsOf.apply(named)))
                .sum();
        Map<Named, Judgement> opinions = new LinkedHashMap<>();
        for (var named : features) {
            var own = wordsOf.apply(named);
            int score = switch (sentiment) {
                case ALL -> sign(sentence, named, words);
                case FOA -> own.isEmpty() ? majority : sign(sentence, named, own);
                case FOA_STAR -> sign(sentence, named, own.isEmpty() ? words : own);
            };
            opinions.put(
                    named,
                    new Judgement(
                            Optional.of(sentence.range(named.from(), named.to()).shiftedBy(offset)),
                            own.stream()
                                    .map(word -> sentence.tokens()
                                            .get(word.token())
                                            .range()
                                            .shiftedBy(offset))
                                    .toList(),
                            Polarity.ofSign(score)));
        }
        return opinions;
    }

    /** Ding and Liu's (2007) aggregation: a word counts for less the further it is, and not at all across a "but". */
    private int sign(Sentence sentence, Named named, List<OpinionWord> words) {
        return (int) Math.signum(words.stream()
                .filter(word ->
                        sentence
                                .tokens()
                                .subList(Math.min(word.token(), named.from()), Math.max(word.token(), named.from()))
                                .stream()
                                .noneMatch(token -> token.lemma().equals("but")))
                .mapToDouble(word -> lexicon.signOf(new Pair(named.feature(), word.lemma()))
                        * (word.negated() ? -1.0 : 1.0)
                        / named.distanceTo(word.token()))
                .sum());
    }
}
