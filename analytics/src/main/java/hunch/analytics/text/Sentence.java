package hunch.analytics.text;

import java.util.List;

/** A sentence and its tokens, whose ranges are in {@code text}. */
public record Sentence(String text, List<Token> tokens) {
    /** From the start of token {@code from} to the end of the one before {@code to}. */
    public Range range(int from, int to) {
        return new Range(
                tokens.get(from).range().start(), tokens.get(to - 1).range().end());
    }
}
