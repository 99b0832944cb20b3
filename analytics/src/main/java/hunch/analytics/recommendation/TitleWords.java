package hunch.analytics.recommendation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The words of a page's title, as tags would be written. */
final class TitleWords {
    private TitleWords() {}

    /** Titles come by the million, and a pattern takes several times as long. */
    static void forEach(String title, Consumer<String> action) {
        String lower = title.toLowerCase(Locale.ROOT);
        int start = 0;
        for (int at = 0; at <= lower.length(); at++) {
            if (at == lower.length() || !Character.isLetterOrDigit(lower.charAt(at))) {
                if (at - start > 1) {
                    action.accept(lower.substring(start, at));
                }
                start = at + 1;
            }
        }
    }

    static List<String> of(String title) {
        List<String> words = new ArrayList<>();
        forEach(title, words::add);
        return words;
    }
}
