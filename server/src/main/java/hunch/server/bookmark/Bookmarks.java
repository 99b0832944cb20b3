package hunch.server.bookmark;

import hunch.analytics.recommendation.Save;
import hunch.server.bookmarkfile.Bookmark;
import hunch.server.bookmarkfile.BookmarkFile;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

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

    /** Replaces some of a player's bookmarks by others. Their shelf must have been locked before the old ones were read. */
    static void replace(Handle handle, long playerId, Collection<Bookmark> old, Collection<Bookmark> fresh) {
        try (var deletes = handle.prepareBatch("DELETE FROM bookmark WHERE player_id = ? AND page = ?");
                var inserts = handle.prepareBatch(
                        "INSERT INTO bookmark (player_id, page, address, title, note, tags, shared, saved_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")) {
            old.forEach(bookmark -> deletes.add(playerId, pageOf(bookmark)));
            fresh.forEach(bookmark -> inserts.add(
                    playerId,
                    pageOf(bookmark),
                    bookmark.address(),
                    bookmark.title(),
                    bookmark.note(),
                    Json.write(bookmark.tags()),
                    bookmark.isShared(),
                    bookmark.savedAt()));
            deletes.execute();
            inserts.execute();
        }
        if (!fresh.isEmpty()
                && handle.select(
                                "SELECT COUNT(*) > ? OR SUM(LENGTH(address) + LENGTH(title) + LENGTH(note) + LENGTH(tags)) > ? FROM bookmark WHERE player_id = ?",
                                BookmarkFile.MOST_BOOKMARKS,
                                BookmarkFile.MOST_CHARACTERS,
                                playerId)
                        .mapTo(Boolean.class)
                        .one()) {
            throw Rejection.badInput("You can keep " + BookmarkFile.MOST_BOOKMARKS + " bookmarks, with "
                    + BookmarkFile.MOST_CHARACTERS + " characters in all, so nothing was added.");
        }
        var before = shown(old);
        var after = shown(fresh);
        if (!before.equals(after)) {
            Shelves.note(
                    handle,
                    playerId,
                    after.size() - before.size(),
                    before.values().stream().anyMatch(save -> isTakenBack(save, after.get(save.item()))));
        }
    }

    public static void erase(Handle handle, long playerId) {
        Shelves.lock(handle, playerId);
        handle.execute("DELETE FROM bookmark WHERE player_id = ?", playerId);
        Shelves.erase(handle, playerId);
    }

    private static Map<String, Save> shown(Collection<Bookmark> bookmarks) {
        return bookmarks.stream()
                .filter(Bookmark::isShared)
                .collect(Collectors.toMap(Bookmark::address, Bookmark::asSave));
    }

    private static boolean isTakenBack(Save before, @Nullable Save after) {
        return after == null
                || !after.title().startsWith(before.title())
                || !after.tags().containsAll(before.tags());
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
