package hunch.server.bookmark;

import hunch.analytics.recommendation.Interest;
import hunch.analytics.recommendation.Save;
import hunch.analytics.recommendation.SubjectiveTags;
import hunch.server.bookmarkfile.Addresses;
import hunch.server.bookmarkfile.Bookmark;
import hunch.server.platform.Ids;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** One page of a player's own bookmarks. {@code found} counts those that match the search, and {@code all} every one. */
public record Library(int all, int found, List<OwnPage> page) {
    static final int PER_PAGE = 30;

    public enum Sorting {
        INTEREST,
        NEWEST
    }

    /** The {@code subjective} tags are among the {@code tags}. Only a {@code link} may be made one. */
    public record OwnPage(
            String id,
            String address,
            boolean link,
            String title,
            String note,
            List<String> tags,
            List<String> subjective,
            boolean shared) {}

    /** The bookmarks come newest first. A match has every word of the search somewhere in it. */
    static Library of(List<Bookmark> bookmarks, SubjectiveTags subjective, String search, Sorting sorting, int page) {
        var words = List.of(Save.plain(search).split("\\s+"));
        var interest = new Interest(bookmarks.stream().map(Bookmark::asSave).toList(), subjective);
        var found = bookmarks.stream()
                .filter(bookmark -> words.stream().allMatch(textOf(bookmark)::contains))
                .map(bookmark -> Map.entry(bookmark, sorting == Sorting.INTEREST ? interest.in(bookmark.asSave()) : 0))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
        return new Library(
                bookmarks.size(),
                found.size(),
                found.stream()
                        .skip((page - 1L) * PER_PAGE)
                        .limit(PER_PAGE)
                        .map(Map.Entry::getKey)
                        .map(bookmark -> new OwnPage(
                                Ids.text(Bookmarks.pageOf(bookmark)),
                                bookmark.address(),
                                Addresses.isLink(bookmark.address()),
                                bookmark.title(),
                                bookmark.note(),
                                bookmark.tags(),
                                subjective.of(bookmark.asSave()),
                                bookmark.isShared()))
                        .toList());
    }

    private static String textOf(Bookmark bookmark) {
        return Save.plain(String.join(
                " ", bookmark.address(), bookmark.title(), bookmark.note(), String.join(" ", bookmark.tags())));
    }
}
