package hunch.server.player;

import java.util.HashMap;
import java.util.Map;

/** Everyone who is here. It lives on the event loop. */
public final class Presences {
    private final Map<Long, Presence> byPlayer = new HashMap<>();

    public Presence of(Player player) {
        return byPlayer.computeIfAbsent(player.id(), id -> new Presence(player, () -> byPlayer.remove(id)));
    }
}
