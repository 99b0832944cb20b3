package hunch.server.game;

import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionConstraints;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A way to play OpinionMatch without reading, which friends could agree on beforehand. */
public enum BlindRule {
    FIRST_WORD,
    LONGEST_WORD,
    NO_OPINION,
    UNNAMED,
    /** Marks as much of the passage as the rules allow, in the hope of overlapping a real feature. */
    BLANKET;

    /** Whatever it marks, it calls positive. */
    public Reading read(List<Span> tokens) {
        Stream<Optional<Span>> features = switch (this) {
            case FIRST_WORD -> tokens.stream().limit(1).map(Optional::of);
            case LONGEST_WORD ->
                tokens.stream().max(Comparator.comparingInt(token -> token.end() - token.start())).stream()
                        .map(Optional::of);
            case NO_OPINION -> Stream.empty();
            case UNNAMED -> Stream.of(Optional.empty());
            case BLANKET ->
                IntStream.iterate(
                                0, from -> from < tokens.size(), from -> from + OpinionConstraints.MOST_FEATURE_TOKENS)
                        .limit(OpinionConstraints.MOST_OPINIONS)
                        .mapToObj(from -> Optional.of(new Span(
                                tokens.get(from).start(),
                                tokens.get(Math.min(tokens.size(), from + OpinionConstraints.MOST_FEATURE_TOKENS) - 1)
                                        .end())));
        };
        return new Reading(features.map(feature -> new Opinion(feature, List.of(), Opinion.Polarity.POSITIVE))
                .toList());
    }
}
