package hunch.analytics.association;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hunch.analytics.English;
import hunch.analytics.feature.Feature;
import hunch.analytics.feature.FeatureIndex;
import hunch.analytics.feature.FeatureMethod;
import hunch.analytics.opinion.Agreed;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a collection of reviews says as a whole: its features, and the counts that relevance rests on. */
public final class Reviews {
    private final English english;
    private final List<Sentence> sentences;
    private final Map<String, Sentence> byText = new HashMap<>();
    /** A sweep of thresholds reads each sentence a hundred times. */
    private final Cache<String, Sentence> recent =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    private final List<Feature> features;
    private final FeatureIndex index;
    private final Counts counts = new Counts();
    private final Map<Pair, Integer> seeds = new LinkedHashMap<>();

    /** An agreed pair counts as one more sentence for each of its people, and seeds the lexicon. */
    public Reviews(English english, List<Sentence> sentences, List<Feature> features, List<Agreed> agreed) {
        this.english = english;
        this.sentences = sentences;
        this.features = features;
        index = new FeatureIndex(features, english.wordNet());
        for (var sentence : sentences) {
            byText.put(sentence.text(), sentence);
            // Nouns too, as they stand for any feature that is given and was not mined.
            var names = Stream.concat(
                    named(sentence).stream().map(Association.Named::feature),
                    sentence.tokens().stream()
                            .filter(token -> token.tag().isNoun())
                            .map(Token::lemma)
                            .filter(noun -> index.named(noun).isEmpty()));
            counts.add(
                    names.collect(Collectors.toSet()),
                    sentence.tokens().stream()
                            .filter(Association::isOpinionWord)
                            .map(Token::lemma)
                            .collect(Collectors.toSet()),
                    1);
        }
        agreed.forEach(this::add);
    }

    /** With their frequent features. */
    public static Reviews of(English english, List<Sentence> sentences) {
        return new Reviews(english, sentences, FeatureMethod.FREQUENT.find(sentences, english.wordNet()), List.of());
    }

    public List<Feature> features() {
        return features;
    }

    public Counts counts() {
        return counts;
    }

    /** The name that a feature is counted under: that of its synonyms if it was mined, or else its last word. */
    public String nameOf(String phrase) {
        return index.named(phrase)
                .map(Feature::name)
                .orElseGet(() -> english.wordNet()
                        .lemma(phrase.strip().replaceFirst("(?s).*\\s", "").toLowerCase(Locale.ROOT), Tag.NOUN));
    }

    English english() {
        return english;
    }

    List<Sentence> sentences() {
        return sentences;
    }

    /** For each agreed pair, the people who found it good less those who found it bad. */
    Map<Pair, Integer> seeds() {
        return seeds;
    }

    Sentence tagged(String sentence) {
        return Optional.ofNullable(byText.get(sentence)).orElseGet(() -> recent.get(sentence, english.tagger()::tag));
    }

    List<Association.Named> named(Sentence sentence) {
        return index.in(sentence).stream()
                .map(mention -> new Association.Named(mention.feature().name(), mention.from(), mention.to()))
                .toList();
    }

    Pair pairOf(String feature, String phrase) {
        return new Pair(
                nameOf(feature),
                english.wordNet().lemma(phrase.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " "), Tag.ADJ));
    }

    private void add(Agreed agreed) {
        var pair = pairOf(agreed.feature(), agreed.phrase());
        counts.add(Set.of(pair.feature()), Set.of(pair.word()), agreed.people());
        seeds.merge(pair, agreed.polarity().sign() * agreed.people(), Integer::sum);
    }
}
