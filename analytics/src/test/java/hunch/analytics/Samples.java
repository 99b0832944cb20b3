package hunch.analytics;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.analytics.text.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the tests share. */
public final class Samples {
    public static final English ENGLISH = English.load();

    private Samples() {}

    public static List<Sentence> sentences(String... texts) {
        return ENGLISH.sentences(List.of(texts).iterator());
    }

    public static Range range(String text, String part) {
        assertThat(text).contains(part);
        return new Range(text.indexOf(part), text.indexOf(part) + part.length());
    }

    public static Judgement opinion(String text, String feature, String words, Polarity polarity) {
        return new Judgement(
                Optional.of(feature).filter(name -> !name.isEmpty()).map(name -> range(text, name)),
                List.of(range(text, words)),
                polarity);
    }

    /** Each as "feature + words, words", with its polarity's sign. */
    public static List<String> shown(String text, List<Judgement> opinions) {
        return opinions.stream()
                .map(opinion -> (opinion.feature()
                                        .map(feature -> feature.in(text))
                                        .orElse("") + " "
                                + "+-=".charAt(opinion.polarity().ordinal()) + " "
                                + opinion.words().stream()
                                        .map(words -> words.in(text))
                                        .collect(Collectors.joining(", ")))
                        .strip())
                .toList();
    }
}
