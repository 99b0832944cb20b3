package hunch.analytics.feature;

import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a sentence names any of some features. The longest name wins. */
public final class FeatureIndex {
    static final int MOST_WORDS = 3;

    /** Tokens {@code from} up to {@code to} name the feature. */
    public record Mention(Feature feature, int from, int to) {}

    private final Map<String, Feature> byName = new HashMap<>();
    private final WordNet wordNet;

    public FeatureIndex(List<Feature> features, WordNet wordNet) {
        this.wordNet = wordNet;
        features.forEach(feature ->
                feature.names().forEach(name -> byName.put(key(Arrays.stream(name.split(" "))), feature)));
    }

    public List<Mention> in(Sentence sentence) {
        var tokens = sentence.tokens();
        List<Mention> mentions = new ArrayList<>();
        for (int from = 0; from < tokens.size(); ) {
            var mention = longestAt(tokens, from);
            mention.ifPresent(mentions::add);
            from = mention.map(Mention::to).orElse(from + 1);
        }
        return mentions;
    }

    /** The feature that a phrase such as "the Batteries" ends by naming. */
    public Optional<Feature> named(String phrase) {
        var words = List.of(phrase.toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return IntStream.range(Math.max(0, words.size() - MOST_WORDS), words.size())
                .mapToObj(from -> byName.get(key(words.stream().skip(from))))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private Optional<Mention> longestAt(List<Token> tokens, int from) {
        for (int to = Math.min(tokens.size(), from + MOST_WORDS); to > from; to--) {
            if (tokens.get(to - 1).tag().isNoun()) {
                var feature = byName.get(key(tokens.subList(from, to).stream().map(Token::lowerCase)));
                if (feature != null) {
                    return Optional.of(new Mention(feature, from, to));
                }
            }
        }
        return Optional.empty();
    }

    private String key(Stream<String> words) {
        return words.map(word -> wordNet.lemma(word, Tag.NOUN)).collect(Collectors.joining(" "));
    }
}
