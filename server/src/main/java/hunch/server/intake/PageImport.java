package hunch.server.intake;

import hunch.analytics.text.Offence;
import hunch.engine.tagtwins.TagTwins;
import hunch.engine.typing.Words;
import hunch.server.bookmarkfile.BookmarkFile;
import hunch.server.game.WebPage;
import hunch.server.input.TextFile;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Problems;
import hunch.server.study.Study;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Makes a file of bookmarks into the pages of TagTwins. It blocks. */
final class PageImport {
    /** Players read a page's description at a glance. */
    private static final int GLANCE_CHARACTERS = 400;

    private PageImport() {}

    /** Leaves out what the file marks private, and what has no title, is no web page or is unfit for strangers. */
    static Importer.Added add(Handle handle, Study study, TextFile file) {
        var offence = new Offence();
        var bookmarks = BookmarkFile.read(file);
        var addresses = Problems.all(handle, study.id(), TagTwins.NAME).stream()
                .map(problem -> Json.read(problem.content(), WebPage.class).address())
                .collect(Collectors.toCollection(HashSet::new));
        Map<Long, String> contents = new LinkedHashMap<>();
        for (var bookmark : bookmarks) {
            if (bookmark.shared().orElse(true)
                    && !bookmark.title().isEmpty()
                    && bookmark.isFitToShare(offence)
                    && !offence.isUnfitForStrangers(Words.of(bookmark.note()))
                    && addresses.add(bookmark.address())) {
                contents.put(
                        Ids.next(),
                        Json.write(new WebPage(
                                bookmark.address(), bookmark.title(), glance(bookmark.note()), bookmark.tags())));
            }
        }
        if (addresses.isEmpty()) {
            throw Rejection.badInput(file.name()
                    + " holds no page to play: one needs a title and a web address, and must not be private");
        }
        Problems.insert(handle, study.id(), TagTwins.NAME, contents);
        return new Importer.Added(bookmarks.size(), contents.size(), 0, 0);
    }

    private static String glance(String note) {
        return note.codePointCount(0, note.length()) <= GLANCE_CHARACTERS
                ? note
                : note.substring(0, note.offsetByCodePoints(0, GLANCE_CHARACTERS)) + "…";
    }
}
