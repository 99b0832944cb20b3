package hunch.engine.opinionmatch;

import java.util.List;
import java.util.Optional;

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

    /** Whether it starts and ends with some of these tokens. */
    public boolean isOfWhole(List<Span> tokens) {
        return start < end
                && tokens.stream().anyMatch(token -> token.start == start)
                && tokens.stream().anyMatch(token -> token.end == end);
    }

    /** From the first to the last of the tokens that it touches, if any. */
    public Optional<Span> widenedTo(List<Span> tokens) {
        return tokens.stream().filter(this::overlaps).reduce((first, last) -> new Span(first.start, last.end));
    }
}
