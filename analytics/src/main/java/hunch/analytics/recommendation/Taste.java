package hunch.analytics.recommendation;

import java.util.stream.IntStream;

/**
 * What one person's recommendations start from.
 *
 * @param self their number in the community, which is not their own neighbour
 * @param tags each as often as they have used it
 * @param words of the titles of pages that the community does not know
 * @param unwanted items to leave out besides those saved
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Taste(int self, int[] items, int[] tags, int[] words, int[] follows, int[] unwanted) {
    static Taste of(Community community, int user) {
        var saved = community.saved();
        var tags = community.saveTags();
        int[] used = IntStream.range(tags.start(saved.start(user)), tags.start(saved.end(user)))
                .map(tags::column)
                .toArray();
        return new Taste(
                user,
                saved.columnsOf(user),
                used,
                new int[0],
                community.catalogue().follows().columnsOf(user),
                new int[0]);
    }

    static Taste of(Community community, Shelf shelf) {
        var catalogue = community.catalogue();
        return new Taste(
                catalogue.users().numberOf(shelf.user()),
                catalogue.items().known(shelf.saves().stream().map(Save::item).distinct()),
                catalogue
                        .terms()
                        .known(shelf.saves().stream()
                                .flatMap(save -> save.tags().stream())
                                .map(Save::plain)),
                catalogue
                        .terms()
                        .known(shelf.saves().stream()
                                .filter(save -> community.titleOf(save.item()).isEmpty())
                                .flatMap(save -> TitleWords.of(save.title()).stream())),
                catalogue.users().known(shelf.follows().stream().filter(followed -> !followed.equals(shelf.user()))),
                catalogue.items().known(shelf.dismissed().stream()));
    }
}
