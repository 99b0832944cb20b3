package hunch.analytics.teaching;

import hunch.analytics.feature.ImpliedFeatures;
import hunch.analytics.opinion.Agreed;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.analytics.text.Span;
import hunch.analytics.text.Tag;
import hunch.analytics.text.WordNet;
import hunch.analytics.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Corrects a miner by the pairs that people have agreed on. One pair counts at once, long before a retraining would. */
public final class Teaching {
    /** How many words may stand between a feature and a phrase that the miner did not join. */
    private static final int MOST_WORDS_BETWEEN = 3;

    private static final int MOST_PHRASE_WORDS = 4;
    private static final Set<String> CLAUSE_BREAKS =
            Set.of("and", "but", "or", "if", "with", "so", "because", "while", "when");

    /** What people made of one phrase for one feature. */
    private static final class Verdict {
        final int[] people = new int[Polarity.values().length];

        int total() {
            return Arrays.stream(people).sum();
        }

        Polarity polarity() {
            return Polarity.likeliest(polarity -> people[polarity.ordinal()]);
        }

        /** By the rule of succession, as for an accepted answer. */
        double confidence() {
            return (people[polarity().ordinal()] + 1.0) / (total() + 2);
        }
    }

    private final WordNet wordNet;
    private final ImpliedFeatures dictionary;
    private final Map<List<String>, Map<String, Verdict>> byPhrase = new HashMap<>();
    private final Map<List<String>, Map<String, Integer>> hinted = new HashMap<>();

    public Teaching(WordNet wordNet, List<Agreed> pairs) {
        this.wordNet = wordNet;
        dictionary = new ImpliedFeatures(wordNet);
        for (var pair : pairs) {
            var phrase = Words.of(pair.phrase()).forms();
            if (pair.hint()) {
                hinted.computeIfAbsent(phrase, _ -> new TreeMap<>()).merge(pair.feature(), pair.people(), Integer::sum);
            }
            if (!pair.hint() || pair.polarity() != Polarity.NEUTRAL) {
                var verdicts = byPhrase.computeIfAbsent(phrase, _ -> new HashMap<>());
                for (String name : pair.names()) {
                    verdicts.computeIfAbsent(key(Words.of(name).forms()), _ -> new Verdict())
                                    .people[pair.polarity().ordinal()] +=
                            pair.people();
                }
            }
        }
    }

    /** The feature that an opinion speaks of without naming it: the one that its words were a hint for, or else by WordNet. */
    public Optional<String> impliedBy(String text, Judgement opinion) {
        var phrases = opinion.words().stream()
                .map(phrase -> Words.of(phrase.in(text)).forms())
                .toList();
        var lastWords = phrases.stream()
                .filter(phrase -> !phrase.isEmpty())
                .map(phrase -> phrase.getLast())
                .toList();
        return Stream.concat(phrases.stream(), lastWords.stream().map(List::of))
                .flatMap(phrase -> Stream.ofNullable(hinted.get(phrase)))
                .filter(features -> features.size() == 1)
                .flatMap(features -> features.keySet().stream())
                .findFirst()
                .or(() -> lastWords.stream()
                        .flatMap(word -> dictionary.of(word).stream())
                        .findFirst());
    }

    /** The mined opinions of a text, with those that people would turn round turned, and those that it missed added. */
    public List<Judgement> correct(String text, List<Judgement> mined) {
        if (byPhrase.isEmpty()) {
            return mined;
        }
        var words = Words.of(text);
        var opinions = new ArrayList<>(mined);
        for (int from = 0; from < words.forms().size(); from++) {
            for (int to = Math.min(words.forms().size(), from + MOST_PHRASE_WORDS); to > from; to--) {
                var phrase = new Span(from, to);
                var verdicts = byPhrase.get(words.formsOf(phrase));
                if (verdicts != null && !words.isNegated(phrase)) {
                    apply(words, phrase, verdicts, opinions);
                }
            }
        }
        opinions.replaceAll(opinion -> opinion.feature().isPresent() ? opinion : correctImplied(text, words, opinion));
        opinions.sort(Comparator.comparingInt(Judgement::position));
        return opinions;
    }

    private Judgement correctImplied(String text, Words words, Judgement opinion) {
        return opinion.words().stream()
                .findFirst()
                .flatMap(words::spanOf)
                .filter(phrase -> !words.isNegated(phrase))
                .map(phrase -> byPhrase.get(words.formsOf(phrase)))
                .flatMap(verdicts -> impliedBy(text, opinion)
                        .map(feature -> verdicts.get(key(Words.of(feature).forms()))))
                .filter(verdict -> verdict.polarity() != opinion.polarity())
                .map(verdict -> new Judgement(Optional.empty(), opinion.words(), verdict.polarity())
                        .withConfidence(verdict.confidence()))
                .orElse(opinion);
    }

    private void apply(Words words, Span phrase, Map<String, Verdict> verdicts, List<Judgement> opinions) {
        var range = words.rangeOf(phrase);
        if (opinions.stream()
                .anyMatch(opinion ->
                        opinion.feature().isPresent() && opinion.ranges().anyMatch(range::overlaps))) {
            opinions.replaceAll(opinion -> opinion.feature()
                    .filter(_ -> opinion.words().equals(List.of(range)))
                    .flatMap(words::spanOf)
                    .map(feature -> verdicts.get(key(words.formsOf(feature))))
                    .filter(verdict -> verdict.polarity() != opinion.polarity())
                    .map(verdict -> judgement(opinion.feature().orElseThrow(), range, verdict))
                    .orElse(opinion));
            return;
        }
        nearby(words, phrase)
                .flatMap(feature -> Stream.ofNullable(verdicts.get(key(words.formsOf(feature))))
                        .map(verdict -> judgement(words.rangeOf(feature), range, verdict)))
                .findFirst()
                .ifPresent(missed -> {
                    opinions.removeIf(implied -> implied.ranges().anyMatch(range::overlaps));
                    opinions.add(missed);
                });
    }

    /** What could be a feature in the same clause: just after the phrase, or shortly before it. Nearest and longest first. */
    private static Stream<Span> nearby(Words words, Span phrase) {
        var after = IntStream.of(3, 2, 1).mapToObj(width -> new Span(phrase.to(), phrase.to() + width));
        var before = IntStream.iterate(
                        phrase.from(),
                        end -> end > 0
                                && phrase.from() - end <= MOST_WORDS_BETWEEN
                                && Words.isWord(words.forms().get(end - 1))
                                && !CLAUSE_BREAKS.contains(words.forms().get(end - 1)),
                        end -> end - 1)
                .boxed()
                .flatMap(end -> IntStream.of(3, 2, 1).mapToObj(width -> new Span(end - width, end)));
        return Stream.concat(after, before)
                .filter(span -> span.from() >= 0 && span.to() <= words.forms().size());
    }

    private static Judgement judgement(Range feature, Range phrase, Verdict verdict) {
        return new Judgement(
                Optional.of(feature), List.of(phrase), verdict.polarity(), OptionalDouble.of(verdict.confidence()));
    }

    private String key(List<String> forms) {
        return forms.stream().map(form -> wordNet.lemma(form, Tag.NOUN)).collect(Collectors.joining(" "));
    }
}
