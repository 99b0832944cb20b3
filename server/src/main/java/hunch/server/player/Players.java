package hunch.server.player;

import hunch.server.platform.Ids;
import hunch.server.platform.Secrets;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of players. Each of a player's devices has a secret of its own. */
public final class Players {
    private Players() {}

    public static Optional<Player> withSecret(Handle handle, String secret) {
        return handle.select("SELECT player_id FROM device WHERE secret_hash = ?", Secrets.hash(secret))
                .mapTo(Long.class)
                .findOne()
                .flatMap(id -> withId(handle, id));
    }

    public static Optional<Player> withId(Handle handle, long id) {
        return handle.select("SELECT name, simulated FROM player WHERE id = ?", id)
                .map((row, _) -> new Player(id, row.getString(1), row.getBoolean(2)))
                .findOne();
    }

    /** The player with this secret, who is made if they are not there yet. */
    public static Player create(Handle handle, String secret, boolean simulated) {
        return withSecret(handle, secret).orElseGet(() -> {
            long id = Ids.next();
            var player = new Player(id, Nicknames.of(new Player(id, "", simulated)), simulated);
            handle.execute("INSERT INTO player (id, name, simulated) VALUES (?, ?, ?)", id, player.name(), simulated);
            addDevice(handle, id, secret);
            return player;
        });
    }

    public static void addDevice(Handle handle, long id, String secret) {
        handle.execute("INSERT INTO device (secret_hash, player_id) VALUES (?, ?)", Secrets.hash(secret), id);
    }

    public static void rename(Handle handle, long id, String name) {
        handle.execute("UPDATE player SET name = ? WHERE id = ?", name, id);
    }

    public static void erase(Handle handle, long id) {
        handle.execute("DELETE FROM device WHERE player_id = ?", id);
        handle.execute("DELETE FROM player WHERE id = ?", id);
    }
}
