package hunch.analytics.text;

/** A stretch of a string, with {@code end} exclusive. */
public record Range(int start, int end) {
    public String in(String text) {
        return text.substring(start, end);
    }

    public boolean overlaps(Range other) {
        return start < other.end && other.start < end;
    }

    public Range shiftedBy(int offset) {
        return new Range(start + offset, end + offset);
    }

    public int length() {
        return end - start;
    }
}
