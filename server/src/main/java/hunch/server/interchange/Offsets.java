package hunch.server.interchange;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import java.util.stream.Stream;

/** Between the engine's opinions, in code points, and the analytics', in the indices of a Java string. */
public final class Offsets {
    private Offsets() {}

    public static Span span(Range range, String text) {
        return new Span(text.codePointCount(0, range.start()), text.codePointCount(0, range.end()));
    }

    public static Range range(Span span, String text) {
        return new Range(text.offsetByCodePoints(0, span.start()), text.offsetByCodePoints(0, span.end()));
    }

    /** Those that are not "no opinion". */
    public static Stream<Judgement> judgements(Stream<Opinion> opinions, String text) {
        return opinions.filter(opinion -> opinion.polarity() != Opinion.Polarity.NONE)
                .map(opinion -> new Judgement(
                        opinion.feature().map(span -> range(span, text)),
                        opinion.words().stream().map(span -> range(span, text)).toList(),
                        Polarity.valueOf(opinion.polarity().name())));
    }

    public static Opinion opinion(Judgement opinion, String text) {
        return new Opinion(
                opinion.feature().map(range -> span(range, text)),
                opinion.words().stream().map(range -> span(range, text)).toList(),
                Opinion.Polarity.valueOf(opinion.polarity().name()));
    }
}
