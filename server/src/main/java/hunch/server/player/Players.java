package hunch.server.player;

import hunch.server.platform.Ids;
import hunch.server.platform.Secrets;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of players. */
public final class Players {
    private Players() {}

    public static Optional<Player> withSecret(Handle handle, String secret) {
        return select(handle, "secret_hash", Secrets.hash(secret));
    }

    public static Optional<Player> withId(Handle handle, long id) {
        return select(handle, "id", id);
    }

    /** The player with this secret, who is made if they are not there yet. */
    public static Player create(Handle handle, String secret, boolean simulated) {
        return withSecret(handle, secret).orElseGet(() -> {
            var player = new Player(Ids.next(), simulated ? "Simulated player" : Nicknames.draw(), simulated);
            handle.execute(
                    "INSERT INTO player (id, secret_hash, name, simulated) VALUES (?, ?, ?, ?)",
                    player.id(),
                    Secrets.hash(secret),
                    player.name(),
                    simulated);
            return player;
        });
    }

    public static void erase(Handle handle, long id) {
        handle.execute("DELETE FROM player WHERE id = ?", id);
    }

    private static Optional<Player> select(Handle handle, String column, Object value) {
        return handle.select("SELECT id, name, simulated FROM player WHERE " + column + " = ?", value)
                .map((row, _) -> new Player(row.getLong(1), row.getString(2), row.getBoolean(3)))
                .findOne();
    }
}
