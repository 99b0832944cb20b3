package hunch.analytics.summary;

import static java.util.Objects.requireNonNull;

import hunch.analytics.feature.Feature;
import hunch.analytics.feature.FeatureIndex;
import hunch.analytics.feature.MarkedFeatures;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.teaching.Teaching;
import hunch.analytics.text.Tag;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a {@link Summary}, an opinion at a time. Use one on one thread. */
public final class Summariser {
    /** Rarer phrases join a feature only by ending in its name, not as its synonyms. */
    private static final int MOST_NAMES = 300;

    /** What is said under one way of naming a feature. */
    private static final class Said {
        final Map<Polarity, Summary.Bar> counts = new EnumMap<>(Polarity.class);
        final Map<List<Object>, Summary.Phrase> words = new HashMap<>();
        final List<Quote> quotes = new ArrayList<>();

        void add(Summary.Bar count) {
            counts.merge(
                    count.polarity(),
                    count,
                    (one, other) -> new Summary.Bar(
                            one.polarity(), one.mentions() + other.mentions(), one.verified() + other.verified()));
        }

        void add(Summary.Phrase word) {
            words.merge(
                    List.of(word.text(), word.polarity()),
                    word,
                    (one, other) -> new Summary.Phrase(
                            one.text(),
                            one.polarity(),
                            one.mentions() + other.mentions(),
                            one.verified() + other.verified()));
        }

        int mentions() {
            return counts.values().stream().mapToInt(Summary.Bar::mentions).sum();
        }
    }

    private final WordNet wordNet;
    private final Teaching teaching;
    private final int mostQuotes;
    private final Map<String, Said> byPhrase = new HashMap<>();

    /** It keeps {@code mostQuotes} for each polarity of each way of naming a feature. */
    public Summariser(WordNet wordNet, Teaching teaching, int mostQuotes) {
        this.wordNet = wordNet;
        this.teaching = teaching;
        this.mostQuotes = mostQuotes;
    }

    public void add(String id, String text, Judgement opinion, boolean verified) {
        String phrase = opinion.feature()
                .map(feature -> feature.in(text))
                .or(() -> teaching.impliedBy(text, opinion))
                .map(Summariser::folded)
                .orElse("");
        var said = byPhrase.computeIfAbsent(phrase, _ -> new Said());
        said.add(new Summary.Bar(opinion.polarity(), 1, verified ? 1 : 0));
        opinion.words()
                .forEach(words ->
                        said.add(new Summary.Phrase(folded(words.in(text)), opinion.polarity(), 1, verified ? 1 : 0)));
        if (requireNonNull(said.counts.get(opinion.polarity())).mentions() <= mostQuotes) {
            said.quotes.add(Quote.cut(id, text, opinion, verified));
        }
    }

    public Summary summary() {
        return summary(List.of(), List.of());
    }

    /** The {@code named} features take the place of whatever was found under their names, and the {@code dropped} are left out. */
    public Summary summary(List<Feature> named, List<Feature> dropped) {
        Map<String, Integer> mentions = new HashMap<>();
        byPhrase.forEach((phrase, said) -> mentions.put(phrase, said.mentions()));
        mentions.remove("");
        var chosen = Stream.concat(named.stream(), dropped.stream())
                .flatMap(feature -> feature.names().stream())
                .collect(Collectors.toSet());
        mentions.keySet()
                .removeIf(phrase -> chosen.contains(phrase) || chosen.contains(wordNet.lemma(phrase, Tag.NOUN)));
        var features = Stream.concat(MarkedFeatures.among(mentions, MOST_NAMES, wordNet).stream(), named.stream())
                .toList();
        var index = new FeatureIndex(
                Stream.concat(features.stream(), dropped.stream()).toList(), wordNet);
        Map<List<String>, Said> merged = new HashMap<>();
        new TreeMap<>(byPhrase).forEach((phrase, said) -> {
            var all = merged.computeIfAbsent(
                    index.named(phrase).map(Feature::names).orElse(List.of(phrase)), _ -> new Said());
            said.counts.values().forEach(all::add);
            said.words.values().forEach(all::add);
            all.quotes.addAll(said.quotes);
        });
        dropped.forEach(feature -> merged.remove(feature.names()));
        var topics = merged.entrySet().stream().map(entry -> topic(entry.getKey(), entry.getValue()));
        return new Summary(
                topics.sorted(Comparator.comparingInt(Summary.Topic::mentions)
                                .reversed()
                                .thenComparing(Summary.Topic::name))
                        .toList(),
                features);
    }

    private static Summary.Topic topic(List<String> names, Said said) {
        var mostUsedFirst = Comparator.comparingInt(Summary.Phrase::mentions)
                .thenComparingInt(Summary.Phrase::verified)
                .reversed()
                .thenComparing(Summary.Phrase::text)
                .thenComparing(Summary.Phrase::polarity);
        return new Summary.Topic(
                names.getFirst(),
                names.subList(1, names.size()),
                List.copyOf(said.counts.values()),
                said.words.values().stream().sorted(mostUsedFirst).toList(),
                said.quotes.stream().sorted(Quote.SUREST_FIRST).toList());
    }

    /** A phrase as a summary has it. */
    public static String folded(String phrase) {
        return String.join(" ", phrase.toLowerCase(Locale.ROOT).strip().split("\\s+"));
    }
}
