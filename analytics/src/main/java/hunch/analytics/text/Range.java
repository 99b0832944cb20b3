package hunch.analytics.text;

/** A stretch of a string, with {@code end} exclusive. */
public record Range(int start, int end) {
    public String in(String text) {
        return text.substring(start, end);
    }

    public int length() {
        return end - start;
    }
}
