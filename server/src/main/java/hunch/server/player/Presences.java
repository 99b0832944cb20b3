package hunch.server.player;

import hunch.server.protocol.ServerMessage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Everyone who is here. It lives on the event loop. */
public final class Presences {
    private final Map<Long, Presence> byPlayer = new HashMap<>();

    public Presence of(Player player) {
        return byPlayer.computeIfAbsent(player.id(), id -> new Presence(player, () -> byPlayer.remove(id)));
    }

    /** Ends a player's stay and connection, if they are here. */
    public void expel(long playerId) {
        Optional.ofNullable(byPlayer.get(playerId)).ifPresent(Presence::expel);
    }

    /** Takes from a player any place that they have in the study with this code. */
    public void turnOut(long playerId, String study, ServerMessage.Refused reason) {
        Optional.ofNullable(byPlayer.get(playerId))
                .filter(presence -> presence.isIn(study))
                .ifPresent(presence -> presence.turnOut(reason));
    }
}
