package hunch.engine.opinionmatch;

/** A stretch of text, in Unicode code points, with {@code end} exclusive. */
public record Span(int start, int end) {
    public boolean overlaps(Span other) {
        return start < other.end && other.start < end;
    }

    public boolean contains(Span other) {
        return start <= other.start && other.end <= end;
    }

    public Span shiftedBy(int offset) {
        return new Span(start + offset, end + offset);
    }

    public String in(String text) {
        int from = text.offsetByCodePoints(0, start);
        return text.substring(from, text.offsetByCodePoints(from, end - start));
    }
}
