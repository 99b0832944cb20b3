package hunch.server.bookmarkfile;

import hunch.server.input.Field;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a browser's HTML, Pinboard's or Delicious's JSON, or a table of addresses. */
public final class BookmarkFile {
    public static final int MOST_BOOKMARKS = 20_000;

    /** Of all their addresses, titles, notes and tags. */
    public static final int MOST_CHARACTERS = 8_000_000;

    private static final Pattern ADDRESS_NAME =
            Pattern.compile("(?im)(?:^|[\"\t,;|]) ?(href|url|address|link)(?=[\"\t,;|]|$)");
    private final Field titleColumn = new Field("title", "name");
    private final Field descriptionColumn = new Field("description", "note|excerpt");
    private final Field extendedColumn = new Field("extended", "extended");
    private final Field tagsColumn = new Field("tags", "tag");
    private final Field sharedColumn = new Field("shared", "public");
    private final Field privateColumn = new Field("private", "private");
    private final Field timeColumn = new Field("time", "created");

    private BookmarkFile() {}

    /** One for each page, in the file's order. */
    public static List<Bookmark> read(TextFile file) {
        Map<String, Bookmark> byAddress = new LinkedHashMap<>();
        var characters = new AtomicLong();
        BiConsumer<Long, Supplier<Bookmark>> adder = (line, reader) -> {
            try {
                var bookmark = reader.get();
                characters.addAndGet(bookmark.characters());
                byAddress.merge(bookmark.address(), bookmark, Bookmark::mergedWith);
            } catch (Rejection e) {
                throw file.badLine(line, e.getMessage());
            }
            if (byAddress.size() > MOST_BOOKMARKS || characters.get() > MOST_CHARACTERS) {
                throw Rejection.badInput(file.name() + " has more than the limit of " + MOST_BOOKMARKS
                        + " bookmarks, or of " + MOST_CHARACTERS + " characters in them");
            }
        };
        String head = file.isWorkbook() ? "url" : file.head();
        if (head.stripLeading().startsWith("<")) {
            NetscapeHtml.read(file, adder);
        } else {
            String column = file.options()
                    .textColumn()
                    .or(() -> ADDRESS_NAME.matcher(head).results().findFirst().map(found -> found.group(1)))
                    .orElseThrow(() -> notBookmarks(file));
            var table = new BookmarkFile();
            file.withTextColumn(column).forEach(row -> adder.accept(row.line(), () -> table.of(row)));
        }
        if (byAddress.isEmpty()) {
            throw notBookmarks(file);
        }
        return List.copyOf(byAddress.values());
    }

    /** Files give seconds, milliseconds, microseconds or ISO 8601. */
    static long millisOf(String time) {
        if (time.matches("\\d{1,17}")) {
            long number = Long.parseLong(time);
            return time.length() > 14 ? number / 1_000 : time.length() > 11 ? number : number * 1_000;
        }
        try {
            return Math.max(0, Instant.parse(time).toEpochMilli());
        } catch (DateTimeParseException | ArithmeticException _) {
            return 0;
        }
    }

    /** Only a plain "no" to being private shares a bookmark. */
    static Optional<Boolean> unlessPrivate(String isPrivate) {
        return isPrivate.isEmpty() ? Optional.empty() : Optional.of(isPrivate.matches("(?i)0|no|false"));
    }

    private Bookmark of(Row row) {
        // Pinboard calls the title its description, and puts spaces between tags.
        boolean ofPinboard =
                titleColumn.in(row).isEmpty() && extendedColumn.in(row).isPresent();
        var shared = Optional.of(sharedColumn.text(row))
                .filter(said -> !said.isEmpty())
                .map(said -> said.matches("(?i)1|yes|true"));
        return Bookmark.of(
                row.text(),
                (ofPinboard ? descriptionColumn : titleColumn).text(row),
                (ofPinboard ? extendedColumn : descriptionColumn).text(row),
                ofPinboard ? List.of(tagsColumn.text(row).split(" ")) : tagsColumn.list(row),
                Stream.concat(shared.stream(), unlessPrivate(privateColumn.text(row)).stream())
                        .reduce(Boolean::logicalAnd),
                millisOf(timeColumn.text(row)));
    }

    private static Rejection notBookmarks(TextFile file) {
        return Rejection.badInput(
                file.name()
                        + " holds no bookmarks; use a browser's HTML export, Pinboard's or Delicious's JSON, or a table with a \"url\" column");
    }
}
