package hunch.server.bookmarkfile;

import hunch.analytics.recommendation.Save;
import hunch.analytics.text.Offence;
import hunch.engine.typing.Words;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A page that someone has saved.
 *
 * @param shared empty where a file does not say
 * @param savedAt in milliseconds since 1970, or 0 where that is not known
 */
public record Bookmark(
        String address, String title, String note, List<String> tags, Optional<Boolean> shared, long savedAt) {
    private static final int MOST_TAGS = 100;

    /** Tidied, or refused with the cause. */
    public static Bookmark of(
            String address, String title, String note, List<String> tags, Optional<Boolean> shared, long savedAt) {
        Set<String> seen = new HashSet<>();
        var tidy = tags.stream()
                .flatMap(tag -> Stream.of(tag.split(",")))
                .map(tag -> checked("tag", tag, 200))
                .filter(tag -> !tag.isEmpty() && seen.add(Save.plain(tag)))
                .toList();
        if (address.isBlank() || tidy.size() > MOST_TAGS) {
            throw Rejection.badInput("a bookmark needs an address, and has at most " + MOST_TAGS + " tags");
        }
        return new Bookmark(
                Addresses.plain(checked("address", address, 50_000)),
                checked("title", title, 5_000),
                checked("note", note, 50_000),
                tidy,
                shared,
                savedAt);
    }

    /** This with what another of the same page adds. If either is private, it is. */
    public Bookmark mergedWith(Bookmark other) {
        return of(
                address,
                title.isEmpty() ? other.title : title,
                note.isEmpty() ? other.note : note,
                Stream.concat(tags.stream(), other.tags.stream()).toList(),
                Stream.concat(shared.stream(), other.shared.stream()).reduce(Boolean::logicalAnd),
                savedAt);
    }

    public Bookmark sharedIf(boolean isShared) {
        return new Bookmark(address, title, note, tags, Optional.of(isShared), savedAt);
    }

    public boolean isShared() {
        return shared.orElse(false);
    }

    /** A tag costs far more memory than its letters. */
    int characters() {
        return address.length()
                + title.length()
                + note.length()
                + tags.stream().mapToInt(tag -> tag.length() + 20).sum();
    }

    public Save asSave() {
        return new Save(address, title, tags);
    }

    /** Whether strangers, who may be children, could be shown it. */
    public boolean isFitToShare(Offence offence) {
        return Addresses.isLink(address)
                && !offence.isUnfitForStrangers(Words.of(String.join(" ", address, title, String.join(" ", tags))));
    }

    private static String checked(String name, String text, int mostCharacters) {
        if (text.length() > mostCharacters) {
            throw Rejection.badInput("a bookmark's " + name + " has at most " + mostCharacters + " characters");
        }
        if (!TextFile.isStorable(text)) {
            throw Rejection.badInput("a bookmark's " + name + " holds a NUL or half of a surrogate pair");
        }
        return text.strip();
    }
}
