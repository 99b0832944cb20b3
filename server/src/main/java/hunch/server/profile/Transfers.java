package hunch.server.profile;

import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import hunch.server.player.Players;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jdbi.v3.core.Handle;

/** The SQL of the codes that carry a player to another device. Each works once. */
public final class Transfers {
    private static final int MINUTES_VALID = 10;
    private static final int LETTERS = 10;

    public record Transfer(String code, int minutes) {}

    /** The secret is the new device's own. */
    public record Arrival(String name, String secret) {}

    private Transfers() {}

    /** It takes the place of any earlier one. */
    static Transfer offer(Handle handle, long playerId, Instant now) {
        String code = Secrets.letters(LETTERS);
        handle.execute("DELETE FROM transfer WHERE player_id = ? OR expires_at <= ?", playerId, now.toEpochMilli());
        handle.execute(
                "INSERT INTO transfer (code_hash, player_id, expires_at) VALUES (?, ?, ?)",
                Secrets.hash(code),
                playerId,
                now.plus(Duration.ofMinutes(MINUTES_VALID)).toEpochMilli());
        return new Transfer(code.substring(0, LETTERS / 2) + "-" + code.substring(LETTERS / 2), MINUTES_VALID);
    }

    static Arrival redeem(Handle handle, String typed, Instant now) {
        String hash = Secrets.hash(typed.toUpperCase(Locale.ROOT).replaceAll("[^A-Z]", ""));
        var player = handle.select(
                        "SELECT player_id FROM transfer WHERE code_hash = ? AND expires_at > ?",
                        hash,
                        now.toEpochMilli())
                .mapTo(Long.class)
                .findOne()
                .filter(_ -> handle.execute("DELETE FROM transfer WHERE code_hash = ?", hash) == 1)
                .flatMap(id -> Players.withId(handle, id))
                .orElseThrow(() -> new Rejection(
                        404,
                        "no-such-code",
                        "That code is mistyped, used, or over " + MINUTES_VALID + " minutes old."));
        String secret = Secrets.create();
        Players.addDevice(handle, player.id(), secret);
        return new Arrival(player.name(), secret);
    }
}
