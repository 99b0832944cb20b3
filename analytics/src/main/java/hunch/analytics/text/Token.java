package hunch.analytics.text;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** A word or mark as written, with its lower-case dictionary form. */
public record Token(String text, Range range, Tag tag, String lemma) {
    private static final Set<String> NEGATIONS =
            Set.of("not", "no", "never", "hardly", "barely", "cannot", "without", "nothing");

    private static final int NEGATION_REACH = 3;

    public boolean isNegation() {
        return isNegation(lowerCase());
    }

    /** Whether a negation stands among the last few of these words in lower case, in their last clause. */
    static boolean isNegated(List<String> before) {
        return IntStream.iterate(
                        before.size() - 1,
                        index -> index >= Math.max(0, before.size() - NEGATION_REACH),
                        index -> index - 1)
                .mapToObj(before::get)
                .takeWhile(word -> Words.isWord(word) && !word.equals("and") && !word.equals("but"))
                .anyMatch(Token::isNegation);
    }

    private static boolean isNegation(String word) {
        return NEGATIONS.contains(word) || word.endsWith("n't") || word.endsWith("n’t");
    }

    public String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    public boolean isWord() {
        return Character.isLetter(text.codePointAt(0));
    }
}
