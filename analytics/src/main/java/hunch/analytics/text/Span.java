package hunch.analytics.text;

/** Words {@code from} up to {@code to} of a text. */
public record Span(int from, int to) {
    public int width() {
        return to - from;
    }

    public boolean overlaps(Span other) {
        return from < other.to && other.from < to;
    }

    public Span shiftedBy(int words) {
        return new Span(from + words, to + words);
    }
}
