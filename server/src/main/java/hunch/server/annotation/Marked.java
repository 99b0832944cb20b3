package hunch.server.annotation;

import hunch.analytics.text.Range;
import hunch.engine.opinionmatch.Span;
import hunch.server.interchange.Offsets;

/** A span of the annotated text record. */
public record Marked(int start, int end, String text) {
    public static Marked of(Span span, String text) {
        return new Marked(span.start(), span.end(), span.in(text));
    }

    public static Marked of(Range range, String text) {
        return of(Offsets.span(range, text), text);
    }

    public Span span() {
        return new Span(start, end);
    }
}
