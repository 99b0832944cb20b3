package hunch.engine.typing;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts what players type into words that can be compared: lower case, with no accents or punctuation. */
public final class Words {
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{M}\\p{Cf}]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private static final String LOOKALIKES = "01345789@$!аеорсухіѕοα";
    private static final String LOOKED_LIKE = "oieastbgasiaeopcyxisoa";

    private Words() {}

    public static List<String> of(String text) {
        return WORD.matcher(fold(text)).results().map(MatchResult::group).toList();
    }

    public static String fold(String text) {
        return INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    public static String withoutLookalikes(String text) {
        var letters = new StringBuilder();
        fold(text).codePoints().forEach(letter -> {
            int index = LOOKALIKES.indexOf(letter);
            letters.appendCodePoint(index < 0 ? letter : LOOKED_LIKE.charAt(index));
        });
        return letters.toString();
    }

    public static boolean shareAForm(Vocabulary vocabulary, String one, String other) {
        return !Collections.disjoint(vocabulary.baseForms(one), vocabulary.baseForms(other));
    }

    /** Whether one letter added, dropped or changed, or two swapped, makes one word of the other. */
    public static boolean areOneSlipApart(String one, String other) {
        int same = 0;
        while (same < Math.min(one.length(), other.length()) && one.charAt(same) == other.charAt(same)) {
            same++;
        }
        String rest = one.substring(same);
        String otherRest = other.substring(same);
        if (rest.isEmpty() || otherRest.isEmpty()) {
            return rest.length() + otherRest.length() <= 1;
        }
        return rest.substring(1).equals(otherRest.substring(1))
                || rest.substring(1).equals(otherRest)
                || rest.equals(otherRest.substring(1))
                || (rest.length() > 1 && otherRest.equals("" + rest.charAt(1) + rest.charAt(0) + rest.substring(2)));
    }
}
