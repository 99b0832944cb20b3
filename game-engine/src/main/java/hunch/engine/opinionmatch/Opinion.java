package hunch.engine.opinionmatch;

import hunch.engine.extraction.Extraction;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A judgement in a passage: its feature unless that is only implied, the words that judge it, and which way. */
public record Opinion(Optional<Span> feature, List<Span> words, Polarity polarity) {
    /** The answer that a passage holds no opinion, which people can agree on like any other. */
    public static final Opinion NONE = new Opinion(Optional.empty(), List.of(), Polarity.NONE);

    public enum Polarity {
        POSITIVE,
        NEGATIVE,
        NEUTRAL,
        NONE
    }

    public Opinion {
        words = words.stream().sorted(Comparator.comparingInt(Span::start)).toList();
    }

    /** Its feature, and then its words. */
    public Stream<Span> spans() {
        return Stream.concat(feature.stream(), words.stream());
    }

    public Opinion shiftedBy(int offset) {
        return new Opinion(
                feature.map(span -> span.shiftedBy(offset)),
                words.stream().map(span -> span.shiftedBy(offset)).toList(),
                polarity);
    }

    public boolean matches(Opinion other) {
        return polarity == other.polarity && sharesFeatureWith(other);
    }

    public boolean sharesFeatureWith(Opinion other) {
        return feature.isPresent() && other.feature.isPresent()
                ? feature.get().overlaps(other.feature.get())
                : feature.isEmpty() && other.feature.isEmpty();
    }

    public boolean sharesWordsWith(Opinion other) {
        return words.stream().anyMatch(span -> other.words.stream().anyMatch(span::overlaps));
    }

    /** The most-voted spans of matching opinions. Those who marked no words have no say in the words. */
    static Opinion consensus(List<Opinion> opinions) {
        var marked = opinions.stream()
                .map(Opinion::words)
                .filter(words -> !words.isEmpty())
                .toList();
        return new Opinion(
                Extraction.mostFrequent(opinions.stream().map(Opinion::feature).toList()),
                marked.isEmpty() ? List.of() : Extraction.mostFrequent(marked),
                opinions.getFirst().polarity());
    }
}
