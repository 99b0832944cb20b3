package hunch.analytics.feature;

import static java.util.Objects.requireNonNull;

import hunch.analytics.text.NounPhrases;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Frequent noun phrases, with compactness and redundancy pruning, and synonyms grouped. */
final class FeatureMiner {
    /** Hu and Liu ask for 1%, which in a large collection leaves little but the product's own name. */
    private static final double LEAST_SHARE_OF_SENTENCES = 0.001;

    private static final int LEAST_SENTENCES = 3;
    /** Below this many features, rarer phrases are let in, so that a small collection has some too. */
    private static final int ENOUGH_FEATURES = 20;
    /** Of the sentences that hold all of a phrase's words, the share in which they must stand together. */
    private static final double LEAST_COMPACT_SHARE = 0.3;

    /** How one phrase was written. */
    private static final class Usage {
        int sentences;
        int uses;
        int asName;
        final Map<String, Integer> spellings = new HashMap<>(2);
    }

    private final WordNet wordNet;
    private final NounPhrases nounPhrases;
    private final Map<List<String>, Usage> candidates = new HashMap<>();
    /** For each sentence, its runs of nouns as lemmas: Hu and Liu's transactions, with the order kept. */
    private final List<List<List<String>>> transactions = new ArrayList<>();

    private FeatureMiner(WordNet wordNet) {
        this.wordNet = wordNet;
        nounPhrases = new NounPhrases(wordNet);
    }

    /** Most mentioned first. */
    static List<Feature> frequent(List<Sentence> sentences, WordNet wordNet) {
        var miner = new FeatureMiner(wordNet);
        sentences.forEach(miner::add);
        return miner.features();
    }

    private void add(Sentence sentence) {
        List<List<String>> runs = new ArrayList<>();
        Set<Usage> used = new HashSet<>();
        for (var phrase : nounPhrases.in(sentence)) {
            var tokens = sentence.tokens().subList(phrase.from(), phrase.to());
            var lemmas = tokens.stream().map(token -> token.lemma().intern()).toList();
            runs.add(lemmas);
            for (int from = 0; from < tokens.size(); from++) {
                for (int to = from + 1; to <= Math.min(tokens.size(), from + FeatureIndex.MOST_WORDS); to++) {
                    var usage = candidates.computeIfAbsent(List.copyOf(lemmas.subList(from, to)), _ -> new Usage());
                    var written = tokens.subList(from, to);
                    usage.sentences += used.add(usage) ? 1 : 0;
                    usage.uses++;
                    usage.asName += phrase.from() + from > 0
                                    && isCapitalised(written.getFirst().text())
                            ? 1
                            : 0;
                    usage.spellings.merge(
                            written.stream().map(Token::lowerCase).collect(Collectors.joining(" ")), 1, Integer::sum);
                }
            }
        }
        transactions.add(List.copyOf(runs));
    }

    private List<Feature> features() {
        int least = Math.max(LEAST_SENTENCES, (int) (transactions.size() * LEAST_SHARE_OF_SENTENCES));
        var features = features(least);
        while (features.size() < ENOUGH_FEATURES && least > 1) {
            least = least * 2 / 3;
            features = features(least);
        }
        return features;
    }

    private List<Feature> features(int leastSentences) {
        Set<List<String>> phrases = new HashSet<>();
        candidates.forEach((phrase, usage) -> {
            boolean isBrand = usage.asName * 2 > usage.uses;
            if (usage.sentences >= leastSentences
                    && !isBrand
                    && (phrase.size() > 1 || nounPhrases.canStandAlone(phrase.getFirst()))) {
                phrases.add(phrase);
            }
        });
        pruneLoose(phrases);
        // Redundancy pruning: a phrase must also be frequent outside the longer phrases that hold it.
        var pureSupport = sentencesPer(phrases, phrase -> phrase);
        phrases.removeIf(phrase -> pureSupport.getOrDefault(phrase, 0) < leastSentences);

        var byFrequency = phrases.stream()
                .sorted(Comparator.<List<String>>comparingInt(phrase -> -pureSupport.getOrDefault(phrase, 0))
                        .thenComparing(Object::toString))
                .toList();
        var groups = new SynonymGroups(wordNet, byFrequency);
        var mentions = sentencesPer(phrases, groups::leaderOf);
        return groups.all().stream()
                .map(group -> new Feature(
                        name(group.getFirst()),
                        group.stream().skip(1).map(this::name).toList(),
                        mentions.getOrDefault(group.getFirst(), 0)))
                .sorted(Feature.MOST_MENTIONED_FIRST)
                .toList();
    }

    /** Compactness pruning: words that often share a sentence but seldom stand together are not a phrase. */
    private void pruneLoose(Set<List<String>> phrases) {
        var byFirstWord = phrases.stream()
                .filter(phrase -> phrase.size() > 1)
                .collect(Collectors.groupingBy(phrase -> phrase.getFirst()));
        Map<List<String>, Integer> anywhere = new HashMap<>();
        for (var runs : transactions) {
            var nouns = runs.stream().flatMap(List::stream).collect(Collectors.toSet());
            nouns.stream()
                    .flatMap(noun -> byFirstWord.getOrDefault(noun, List.of()).stream())
                    .filter(nouns::containsAll)
                    .forEach(phrase -> anywhere.merge(phrase, 1, Integer::sum));
        }
        anywhere.forEach((phrase, sentences) -> {
            int compact = usage(phrase).sentences;
            if (compact < 2 || compact < sentences * LEAST_COMPACT_SHARE) {
                phrases.remove(phrase);
            }
        });
    }

    /** Counts sentences by the phrases that they hold outside any longer one. */
    private Map<List<String>, Integer> sentencesPer(Set<List<String>> phrases, UnaryOperator<List<String>> countedAs) {
        Map<List<String>, Integer> counts = new HashMap<>();
        for (var runs : transactions) {
            runs.stream()
                    .flatMap(run -> longestIn(run, phrases).stream())
                    .map(countedAs)
                    .distinct()
                    .forEach(phrase -> counts.merge(phrase, 1, Integer::sum));
        }
        return counts;
    }

    private static List<List<String>> longestIn(List<String> run, Set<List<String>> phrases) {
        List<List<String>> found = new ArrayList<>();
        int covered = 0;
        for (int from = 0; from < run.size(); from++) {
            for (int to = Math.min(run.size(), from + FeatureIndex.MOST_WORDS); to > Math.max(from, covered); to--) {
                if (phrases.contains(run.subList(from, to))) {
                    found.add(run.subList(from, to));
                    covered = to;
                }
            }
        }
        return found;
    }

    /** The dictionary form, unless people nearly always write another, as with "controls". */
    private String name(List<String> phrase) {
        var usage = usage(phrase);
        String lemmas = String.join(" ", phrase);
        return usage.spellings.getOrDefault(lemmas, 0) * 5 >= usage.uses
                ? lemmas
                : Collections.max(new TreeMap<>(usage.spellings).entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    private Usage usage(List<String> phrase) {
        return requireNonNull(candidates.get(phrase));
    }

    /** "Canon" is, but "LCD" is not. */
    private static boolean isCapitalised(String word) {
        return Character.isUpperCase(word.charAt(0)) && Character.isLowerCase(word.charAt(1));
    }
}
