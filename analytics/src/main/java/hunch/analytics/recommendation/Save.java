package hunch.analytics.recommendation;

import java.util.List;
import java.util.Locale;

/** One person's bookmark of a page, without the person. The title may be empty. */
public record Save(String item, String title, List<String> tags) {
    /** Tags that differ only in letter case, or in the space around them, are one. */
    public static String plain(String tag) {
        return tag.strip().toLowerCase(Locale.ROOT);
    }
}
