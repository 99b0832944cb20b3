package hunch.analytics.text;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Knows where a string can be cut without splitting a visible character, such as a joined emoji. */
final class Graphemes {
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    private static final int FIRST_COMBINING_MARK = 0x300;

    private Graphemes() {}

    static IntPredicate boundariesOf(String text) {
        if (text.chars().allMatch(unit -> unit < FIRST_COMBINING_MARK)) {
            return _ -> true;
        }
        var boundaries = new BitSet();
        boundaries.set(0);
        GRAPHEME.matcher(text).results().forEach(grapheme -> boundaries.set(grapheme.end()));
        return boundaries::get;
    }
}
