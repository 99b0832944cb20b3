package hunch.server.bookmark;

import hunch.analytics.recommendation.Save;
import hunch.server.bookmarkfile.Bookmark;
import hunch.server.bookmarkfile.BookmarkFile;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** The SQL of bookmarks. Every change goes through here, so that a player's {@link Shelves shelf} tells of it. */
public final class Bookmarks {
    private Bookmarks() {}

    /** Newest first. */
    public static List<Bookmark> of(Handle handle, long playerId) {
        return handle.select("SELECT * FROM bookmark WHERE player_id = ? ORDER BY saved_at DESC, page", playerId)
                .map(Bookmarks::read)
                .list();
    }

    static Optional<Bookmark> find(Handle handle, long playerId, long page) {
        return handle.select("SELECT * FROM bookmark WHERE player_id = ? AND page = ?", playerId, page)
                .map(Bookmarks::read)
                .findOne();
    }

    /** What others may see of a player's bookmarks: the shared ones, without their notes. Nothing else reads them for others. */
    static List<Save> sharedBy(Handle handle, long playerId) {
        return handle.select(
                        "SELECT * FROM bookmark WHERE player_id = ? AND shared ORDER BY saved_at DESC, page", playerId)
                .map(Bookmarks::read)
                .map(Bookmark::asSave)
                .list();
    }

    static long pageOf(Bookmark bookmark) {
        return Ids.of(bookmark.address());
    }

    /** Each replaces the player's bookmark of its page, if they have one. */
    static void put(Handle handle, long playerId, List<Bookmark> bookmarks) {
        change(handle, playerId, bookmarks.stream().map(Bookmarks::pageOf).toList(), bookmarks);
        if (handle.select("SELECT COUNT(*) FROM bookmark WHERE player_id = ?", playerId)
                        .mapTo(Integer.class)
                        .one()
                > BookmarkFile.MOST_BOOKMARKS) {
            throw Rejection.badInput(
                    "You can keep at most " + BookmarkFile.MOST_BOOKMARKS + " bookmarks, so nothing was added.");
        }
    }

    static void delete(Handle handle, long playerId, long page) {
        change(handle, playerId, List.of(page), List.of());
    }

    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM bookmark WHERE player_id = ?", playerId);
        Shelves.erase(handle, playerId);
    }

    private static void change(Handle handle, long playerId, List<Long> pages, List<Bookmark> added) {
        Shelves.lock(handle, playerId);
        int withdrawn;
        try (var shared = handle.prepareBatch("DELETE FROM bookmark WHERE player_id = ? AND page = ? AND shared");
                var others = handle.prepareBatch("DELETE FROM bookmark WHERE player_id = ? AND page = ?");
                var inserts = handle.prepareBatch(
                        "INSERT INTO bookmark (player_id, page, address, title, note, tags, shared, saved_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")) {
            for (long page : pages) {
                shared.add(playerId, page);
                others.add(playerId, page);
            }
            added.forEach(bookmark -> inserts.add(
                    playerId,
                    pageOf(bookmark),
                    bookmark.address(),
                    bookmark.title(),
                    bookmark.note(),
                    Json.write(bookmark.tags()),
                    bookmark.shared().orElse(false),
                    bookmark.savedAt()));
            withdrawn = Arrays.stream(shared.execute()).sum();
            others.execute();
            inserts.execute();
        }
        Shelves.note(
                handle,
                playerId,
                (int) added.stream()
                        .filter(bookmark -> bookmark.shared().orElse(false))
                        .count(),
                withdrawn);
    }

    private static Bookmark read(ResultSet row, StatementContext context) throws SQLException {
        return new Bookmark(
                row.getString("address"),
                row.getString("title"),
                row.getString("note"),
                Json.readList(row.getString("tags"), String.class),
                Optional.of(row.getBoolean("shared")),
                row.getLong("saved_at"));
    }
}
