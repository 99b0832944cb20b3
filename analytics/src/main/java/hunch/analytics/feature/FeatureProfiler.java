package hunch.analytics.feature;

import static java.util.Objects.requireNonNull;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.NearestWordMiner;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds a {@link FeatureProfile} for each feature from the sentences that mention it. */
public final class FeatureProfiler {
    private static final Set<Tag> CONTENT = EnumSet.of(Tag.NOUN, Tag.PROPN, Tag.VERB, Tag.ADJ, Tag.ADV, Tag.NUM);
    private static final Pattern VALUE =
            Pattern.compile("\\$?\\d[\\d.,-]*\\p{L}{1,4}|\\$\\d+", Pattern.CASE_INSENSITIVE);
    private static final Set<String> EMPTY_WORDS = Set.of(
            "have",
            "get",
            "make",
            "very",
            "also",
            "just",
            "that",
            "with",
            "used",
            "which",
            "something",
            "from",
            "for",
            "and",
            "the",
            "being",
            "other",
            "some");
    /** These could be said of anything. */
    private static final Set<String> VAGUE =
            Set.of("good", "great", "nice", "fine", "excellent", "amazing", "bad", "poor", "terrible", "awful");

    private static final int WINDOW_TOKENS = 7;
    private static final int QUOTE_CHARACTERS = 58;
    private static final int KEPT_WORDS = 4;
    private static final int KEPT_QUOTES = 10;
    private static final int KEPT_ASSOCIATIONS = 150;
    private static final double DICTIONARY_WEIGHT = 1.25;

    private static final class Evidence {
        final Map<String, Integer> nearby = new HashMap<>();
        final Map<String, Integer> praise = new HashMap<>();
        final Map<String, Integer> complaints = new HashMap<>();
        final Map<String, Integer> values = new HashMap<>();
        /** Each quote with the lemmas that it shows. */
        final Map<String, List<String>> quotes = new LinkedHashMap<>();
    }

    private final WordNet wordNet;
    private final NearestWordMiner miner;

    public FeatureProfiler(WordNet wordNet) {
        this.wordNet = wordNet;
        miner = new NearestWordMiner(wordNet);
    }

    public List<FeatureProfile> profile(List<Feature> features, List<Sentence> sentences) {
        var index = new FeatureIndex(features, wordNet);
        Map<Feature, Evidence> evidence = new LinkedHashMap<>();
        features.forEach(feature -> evidence.put(feature, new Evidence()));
        Map<String, Integer> everywhere = new HashMap<>();
        for (var sentence : sentences) {
            contentOf(sentence.tokens()).forEach(lemma -> everywhere.merge(lemma, 1, Integer::sum));
            var mentions = index.in(sentence);
            var opinions = mentions.isEmpty() ? List.<Judgement>of() : miner.mine(sentence);
            mentions.forEach(
                    mention -> gather(sentence, mention, opinions, requireNonNull(evidence.get(mention.feature()))));
        }
        return evidence.entrySet().stream()
                .map(entry -> profile(entry.getKey(), entry.getValue(), everywhere, sentences.size()))
                .toList();
    }

    private static void gather(
            Sentence sentence, FeatureIndex.Mention mention, List<Judgement> opinions, Evidence evidence) {
        var tokens = sentence.tokens();
        var before = tokens.subList(Math.max(0, mention.from() - WINDOW_TOKENS), mention.from());
        var after = tokens.subList(mention.to(), Math.min(tokens.size(), mention.to() + WINDOW_TOKENS));
        contentOf(Stream.concat(before.stream(), after.stream()).toList())
                .forEach(lemma -> evidence.nearby.merge(lemma, 1, Integer::sum));
        tokens.subList(Math.max(0, mention.from() - 2), Math.min(tokens.size(), mention.to() + 2)).stream()
                .filter(token -> VALUE.matcher(token.text()).matches())
                .forEach(token -> evidence.values.merge(token.lowerCase(), 1, Integer::sum));

        int end = sentence.range(mention.from(), mention.to()).end();
        boolean negated = Stream.concat(before.stream(), after.stream()).anyMatch(Token::isNegation);
        for (var opinion : opinions) {
            if (!negated
                    && opinion.feature().filter(range -> range.end() == end).isPresent()) {
                tokens.stream()
                        .filter(token -> isAdjective(token)
                                && !VAGUE.contains(token.lemma())
                                && opinion.words().contains(token.range()))
                        .forEach(token -> (opinion.polarity() == Polarity.POSITIVE
                                        ? evidence.praise
                                        : evidence.complaints)
                                .merge(token.lemma(), 1, Integer::sum));
            }
        }
        quote(sentence, mention, evidence);
    }

    /** The tagger takes words that can be either, such as "sharp" or "fast", for adverbs too often. */
    private static boolean isAdjective(Token token) {
        return (token.tag() == Tag.ADJ || token.tag() == Tag.ADV)
                && !token.lemma().endsWith("ly");
    }

    /** Widens the mention a word at a time, as far as its clause goes and a hint has room. */
    private static void quote(Sentence sentence, FeatureIndex.Mention mention, Evidence evidence) {
        var tokens = sentence.tokens();
        var blank = sentence.range(mention.from(), mention.to());
        int room = QUOTE_CHARACTERS + blank.length() - "___".length();
        int from = mention.from();
        int to = mention.to();
        for (int width = 0; width != to - from; ) {
            width = to - from;
            if (from > 0
                    && tokens.get(from - 1).tag() != Tag.PUNCT
                    && sentence.range(from - 1, to).length() <= room) {
                from--;
            }
            if (to < tokens.size()
                    && tokens.get(to).tag() != Tag.PUNCT
                    && sentence.range(from, to + 1).length() <= room) {
                to++;
            }
        }
        boolean endsItsClause = to == tokens.size() || tokens.get(to).tag() == Tag.PUNCT;
        while (!endsItsClause && to > mention.to() && !tokens.get(to - 1).tag().isNoun()) {
            to--;
        }
        var shown = new ArrayList<>(tokens.subList(from, mention.from()));
        shown.addAll(tokens.subList(mention.to(), to));
        // With one telling word, it would only repeat that word's own hint.
        if (shown.size() >= 3 && contentOf(shown).size() > 1) {
            var range = sentence.range(from, to);
            String text = sentence.text().substring(range.start(), blank.start()) + "___"
                    + sentence.text().substring(blank.end(), range.end());
            evidence.quotes.put(text.replaceAll("\\s+", " "), contentOf(shown));
        }
    }

    private FeatureProfile profile(Feature feature, Evidence evidence, Map<String, Integer> everywhere, int sentences) {
        Map<String, Double> strength = new HashMap<>();
        // Pointwise mutual information, trusted more the more often the pair was seen.
        evidence.nearby.forEach((word, count) -> {
            double expected = (double) everywhere.getOrDefault(word, 1) * feature.mentions() / sentences;
            strength.put(word, Math.max(0.05, Math.log(count / expected)) * count / (count + 2.0));
        });
        var quotes = best(
                evidence.quotes.keySet(),
                KEPT_QUOTES,
                quote -> evidence.quotes.getOrDefault(quote, List.of()).stream()
                        .mapToDouble(word -> Math.pow(strength.getOrDefault(word, 0.0), 2))
                        .sum());
        var praise = best(evidence.praise.keySet(), KEPT_WORDS, word -> strength.getOrDefault(word, 0.0));
        var complaints = best(evidence.complaints.keySet(), KEPT_WORDS, word -> strength.getOrDefault(word, 0.0));
        var values = best(evidence.values.keySet(), 2, value -> evidence.values.getOrDefault(value, 0));

        var senses = feature.names().stream()
                .flatMap(name ->
                        wordNet.senses(wordNet.lemma(name, Tag.NOUN)).stream().limit(2))
                .toList();
        senses.stream()
                .flatMap(sense -> Stream.concat(
                        sense.adjectives().stream(),
                        Arrays.stream(sense.definition().split("[^a-z]+"))))
                .filter(word -> word.length() > 3 && !EMPTY_WORDS.contains(word))
                .distinct()
                .forEach(word -> strength.merge(word, DICTIONARY_WEIGHT, Double::sum));
        var relatives = senses.stream()
                .flatMap(sense -> Stream.concat(sense.words().stream(), sense.derived().stream()))
                .filter(word -> !feature.names().contains(word))
                .distinct()
                .toList();

        Map<String, Double> associations = new LinkedHashMap<>();
        best(strength.keySet(), KEPT_ASSOCIATIONS, word -> strength.getOrDefault(word, 0.0))
                .forEach(word -> associations.put(word, Math.rint(strength.getOrDefault(word, 0.0) * 100) / 100));
        return new FeatureProfile(feature, relatives, praise, complaints, values, quotes, associations);
    }

    private static List<String> contentOf(List<Token> tokens) {
        return tokens.stream()
                .filter(token -> CONTENT.contains(token.tag()) && !EMPTY_WORDS.contains(token.lemma()))
                .map(Token::lemma)
                .distinct()
                .toList();
    }

    private static List<String> best(Set<String> words, int most, ToDoubleFunction<String> score) {
        return words.stream()
                .map(word -> Map.entry(word, score.applyAsDouble(word)))
                .sorted(Map.Entry.<String, Double>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }
}
