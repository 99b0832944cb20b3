package hunch.analytics.text;

import java.util.Locale;

/** A word or mark as written, with its lower-case dictionary form. */
public record Token(String text, Range range, Tag tag, String lemma) {
    public String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    public boolean isWord() {
        return Character.isLetter(text.codePointAt(0));
    }
}
