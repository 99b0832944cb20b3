package hunch.analytics.opinion;

import hunch.analytics.text.Range;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * An opinion in a text, found by a miner or marked by people.
 *
 * @param feature empty where it is only implied
 * @param words a range for each opinion phrase; none for a feature that is named but not judged
 * @param confidence from 0 to 1, where its source has one
 */
public record Judgement(Optional<Range> feature, List<Range> words, Polarity polarity, OptionalDouble confidence) {
    public Judgement(Optional<Range> feature, List<Range> words, Polarity polarity) {
        this(feature, words, polarity, OptionalDouble.empty());
    }

    /** For a given feature that holds no word. */
    public static Judgement none(Range feature) {
        return new Judgement(Optional.of(feature), List.of(), Polarity.NEUTRAL);
    }

    public Judgement about(Range other) {
        return new Judgement(Optional.of(other), words, polarity, confidence);
    }

    public Judgement withConfidence(double other) {
        return new Judgement(feature, words, polarity, OptionalDouble.of(other));
    }

    public Judgement shiftedBy(int offset) {
        return new Judgement(
                feature.map(range -> range.shiftedBy(offset)),
                words.stream().map(range -> range.shiftedBy(offset)).toList(),
                polarity,
                confidence);
    }

    /** Its feature, and then its words. */
    public Stream<Range> ranges() {
        return Stream.concat(feature.stream(), words.stream());
    }

    /** Where in the text it starts. */
    public int position() {
        return ranges().mapToInt(Range::start).findFirst().orElse(0);
    }
}
