package hunch.server.bookmark;

import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jdbi.v3.core.Handle;

/** The SQL of the people who keep bookmarks: what they are known by, whom they follow, and what they have turned down. */
public final class Shelves {
    private static final int MOST_LISTED = 50;
    private static final int MOST_FOLLOWED = 1_000;
    private static final int MOST_DISMISSED = 20_000;

    /** Someone who shares bookmarks. Their {@code id} tells nothing of their play. */
    public record Sharer(String id, String name, int bookmarks, boolean followed) {}

    /** Changes whenever anything is shared, or, separately, taken back. */
    record Version(long additions, long withdrawals) {}

    private Shelves() {}

    /** Those whom the player follows first, and then those who share most. */
    static List<Sharer> sharers(Handle handle, long playerId, String search) {
        return handle.select("""
                SELECT shelf.public_id, player.name, shelf.shared, follow.player_id IS NOT NULL AS followed
                FROM shelf JOIN player ON player.id = shelf.player_id
                LEFT JOIN follow ON follow.followed_id = shelf.player_id AND follow.player_id = ?
                WHERE shelf.player_id <> ? AND NOT player.simulated AND (shelf.shared > 0 OR follow.player_id IS NOT NULL)
                AND POSITION(LOWER(?) IN LOWER(player.name)) > 0
                ORDER BY followed DESC, shelf.shared DESC, player.name LIMIT ?""", playerId, playerId, search, MOST_LISTED)
                .map((row, _) -> new Sharer(row.getString(1), row.getString(2), row.getInt(3), row.getBoolean(4)))
                .list();
    }

    static long withPublicId(Handle handle, String id) {
        return handle.select("SELECT player_id FROM shelf WHERE public_id = ?", id.replace("\0", ""))
                .mapTo(Long.class)
                .findOne()
                .orElseThrow(() -> new Rejection(404, "no-such-person", "There is no such person."));
    }

    /** Those who share anything. */
    static List<Long> sharing(Handle handle) {
        return handle.select(
                        "SELECT player_id FROM shelf JOIN player ON id = player_id WHERE shared > 0 AND NOT simulated ORDER BY player_id")
                .mapTo(Long.class)
                .list();
    }

    static List<Long> followedBy(Handle handle, long playerId) {
        return handle.select("SELECT followed_id FROM follow WHERE player_id = ?", playerId)
                .mapTo(Long.class)
                .list();
    }

    public static List<String> namesFollowedBy(Handle handle, long playerId) {
        return handle.select(
                        "SELECT name FROM follow JOIN player ON id = followed_id WHERE player_id = ? ORDER BY name",
                        playerId)
                .mapTo(String.class)
                .list();
    }

    static void follow(Handle handle, long playerId, long followedId, boolean follows) {
        lock(handle, playerId);
        handle.execute("DELETE FROM follow WHERE player_id = ? AND followed_id = ?", playerId, followedId);
        if (follows && followedId != playerId) {
            if (followedBy(handle, playerId).size() >= MOST_FOLLOWED) {
                throw Rejection.badInput("You can follow at most " + MOST_FOLLOWED + " people.");
            }
            handle.execute("INSERT INTO follow (player_id, followed_id) VALUES (?, ?)", playerId, followedId);
        }
    }

    public static Set<String> dismissedBy(Handle handle, long playerId) {
        return handle.select("SELECT address FROM dismissal WHERE player_id = ?", playerId)
                .mapTo(String.class)
                .set();
    }

    static void dismiss(Handle handle, long playerId, String address) {
        lock(handle, playerId);
        if (handle.select("SELECT COUNT(*) FROM dismissal WHERE player_id = ?", playerId)
                        .mapTo(Integer.class)
                        .one()
                >= MOST_DISMISSED) {
            throw Rejection.badInput("You can dismiss at most " + MOST_DISMISSED + " pages.");
        }
        handle.execute("DELETE FROM dismissal WHERE player_id = ? AND page = ?", playerId, Ids.of(address));
        handle.execute(
                "INSERT INTO dismissal (player_id, page, address) VALUES (?, ?, ?)",
                playerId,
                Ids.of(address),
                address);
    }

    static Version version(Handle handle) {
        return handle.select("SELECT COALESCE(SUM(addition_mark), 0), COALESCE(SUM(withdrawal_mark), 0) FROM shelf")
                .map((row, _) -> new Version(row.getLong(1), row.getLong(2)))
                .one();
    }

    /** Makes one player's changes wait for each other. Play never writes these rows, so it does not wait. */
    static void lock(Handle handle, long playerId) {
        handle.select("SELECT 1 FROM device WHERE player_id = ? FOR UPDATE", playerId)
                .mapTo(Integer.class)
                .list();
    }

    static void note(Handle handle, long playerId, int shared, boolean withdrawn) {
        if (handle.execute(
                        "UPDATE shelf SET shared = shared + ?, addition_mark = ?, withdrawal_mark = withdrawal_mark + ? WHERE player_id = ?",
                        shared,
                        mark(),
                        withdrawn ? mark() : 0,
                        playerId)
                == 0) {
            // The mark is not 0, so that erasing this shelf shows as a withdrawal.
            handle.execute(
                    "INSERT INTO shelf (player_id, public_id, shared, addition_mark, withdrawal_mark) VALUES (?, ?, ?, ?, ?)",
                    playerId,
                    Secrets.create(12),
                    shared,
                    mark(),
                    mark());
        }
    }

    static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM follow WHERE player_id = ? OR followed_id = ?", playerId, playerId);
        handle.execute("DELETE FROM dismissal WHERE player_id = ?", playerId);
        handle.execute("DELETE FROM shelf WHERE player_id = ?", playerId);
    }

    /** Drawn, so that two changes cannot cancel out in a sum. */
    private static long mark() {
        return ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE);
    }
}
