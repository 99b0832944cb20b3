package hunch.analytics.text;

import java.util.List;
import java.util.stream.Collectors;

/** A sentence and its tokens, whose ranges are in {@code text}. */
public record Sentence(String text, List<Token> tokens) {
    /** Whether a negation stands shortly before a token, in its clause. */
    public boolean isNegated(int token) {
        return Token.isNegated(
                tokens.subList(0, token).stream().map(Token::lowerCase).toList());
    }

    /** The lemmas of some tokens, between spaces. */
    public String lemmas(int from, int to) {
        return tokens.subList(from, to).stream().map(Token::lemma).collect(Collectors.joining(" "));
    }

    /** From the start of token {@code from} to the end of the one before {@code to}. */
    public Range range(int from, int to) {
        return new Range(
                tokens.get(from).range().start(), tokens.get(to - 1).range().end());
    }
}
