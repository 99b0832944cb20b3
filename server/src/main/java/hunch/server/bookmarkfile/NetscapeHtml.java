package hunch.server.bookmarkfile;

import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeVisitor;

/** The bookmark file of every browser. */
public final class NetscapeHtml {
    private static final int MOST_CHARACTERS = 12_000_000;
    private static final int MOST_MARKUP = 15 * BookmarkFile.MOST_BOOKMARKS;
    private static final Pattern ICON = Pattern.compile("(?i) ICON=\"[^\"]*+\"");

    /** Folders that a browser made, whose names say nothing of a page. */
    private static final Pattern BUILT_IN = Pattern.compile(
            "(?i)|unlabeled|unsorted.*|imported.*|links|favou?ri(te)?s( bar)?|(other |mobile )?bookmarks( \\w+)?");

    private NetscapeHtml() {}

    public static String write(List<Bookmark> bookmarks) {
        var html = new StringBuilder("""
                <!DOCTYPE NETSCAPE-Bookmark-file-1>
                <META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
                <TITLE>Bookmarks</TITLE>
                <H1>Bookmarks</H1>
                <DL><p>
                """);
        for (var bookmark : bookmarks) {
            html.append("<DT><A HREF=\"%s\" ADD_DATE=\"%s\" PRIVATE=\"%s\" TAGS=\"%s\">%s</A>\n"
                    .formatted(
                            Entities.escape(bookmark.address()),
                            bookmark.savedAt() / 1_000,
                            bookmark.isShared() ? 0 : 1,
                            Entities.escape(String.join(",", bookmark.tags())),
                            Entities.escape(bookmark.title())));
            if (!bookmark.note().isEmpty()) {
                html.append("<DD>").append(Entities.escape(bookmark.note())).append('\n');
            }
        }
        return html.append("</DL><p>\n").toString();
    }

    /** A bookmark with no tags of its own takes the names of its folders. The adder is told each one's line. */
    static void read(TextFile file, BiConsumer<Long, Supplier<Bookmark>> adder) {
        Deque<String> folders = new ArrayDeque<>();
        Jsoup.parse(text(file), Parser.htmlParser().setTrackPosition(true)).traverse(new NodeVisitor() {
            private String heading = "";

            @Override
            public void head(Node node, int depth) {
                if (node instanceof Element element && element.nameIs("h3")) {
                    heading = element.hasAttr("personal_toolbar_folder") ? "" : element.text();
                } else if (node.nameIs("dl")) {
                    folders.addLast(heading);
                    heading = "";
                } else if (node instanceof Element link
                        && link.nameIs("a")
                        && !link.attr("href").isBlank()) {
                    adder.accept((long) link.sourceRange().start().lineNumber(), () -> bookmark(link, folders));
                }
            }

            @Override
            public void tail(Node node, int depth) {
                if (node.nameIs("dl")) {
                    folders.removeLast();
                }
            }
        });
    }

    private static Bookmark bookmark(Element link, Collection<String> folders) {
        String note = Optional.ofNullable(link.parent())
                .map(Element::nextElementSibling)
                .filter(next -> next.nameIs("dd"))
                .map(Element::wholeOwnText)
                .orElse(link.attr("description"));
        return Bookmark.of(
                link.attr("href"),
                link.wholeText(),
                note,
                link.attr("tags").isBlank()
                        ? folders.stream()
                                .filter(BUILT_IN.asMatchPredicate().negate())
                                .toList()
                        : List.of(link.attr("tags")),
                BookmarkFile.unlessPrivate(link.attr("private")),
                BookmarkFile.millisOf(link.attr("add_date")));
    }

    /** The parser holds it all, so its size is checked first. Icons are most of a browser's file. */
    private static String text(TextFile file) {
        var text = new StringBuilder();
        file.lines(lines -> lines.allMatch(line ->
                text.append(ICON.matcher(line).replaceAll("")).append('\n').length() <= MOST_CHARACTERS));
        if (text.length() > MOST_CHARACTERS
                || text.chars().filter(letter -> letter == '<').count() > MOST_MARKUP) {
            throw Rejection.badInput(file.name() + " is larger than the limit of " + BookmarkFile.MOST_BOOKMARKS
                    + " bookmarks or " + MOST_CHARACTERS + " characters");
        }
        return text.toString();
    }
}
