package hunch.server.player;

import hunch.server.platform.Errands;
import hunch.server.protocol.ServerMessage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Everyone who is here. It lives on the event loop. */
public final class Presences {
    private record TurningOut(long playerId, String study, ServerMessage.Refused reason) {}

    private final Map<Long, Presence> byPlayer = new HashMap<>();
    private final Consumer<Long> expelling;
    private final Consumer<TurningOut> turningOut;

    /** {@code onExpelled} is told, on every node, of each player who is to be forgotten. */
    public Presences(Errands errands, LongConsumer onExpelled) {
        expelling = errands.everywhere("expel", Long.class, id -> {
            find(id).ifPresent(Presence::expel);
            onExpelled.accept(id);
        });
        turningOut = errands.everywhere(
                "turn-out",
                TurningOut.class,
                order -> Optional.ofNullable(byPlayer.get(order.playerId()))
                        .filter(presence -> presence.isIn(order.study()))
                        .ifPresent(presence -> presence.turnOut(order.reason())));
    }

    public Presence of(Player player) {
        return byPlayer.computeIfAbsent(player.id(), id -> new Presence(player, () -> byPlayer.remove(id)));
    }

    public Optional<Presence> find(long playerId) {
        return Optional.ofNullable(byPlayer.get(playerId));
    }

    /** Ends a player's stay and connection, on whichever node they are. */
    public void expel(long playerId) {
        expelling.accept(playerId);
    }

    /** Takes from a player any place that they have in the study with this code. */
    public void turnOut(long playerId, String study, ServerMessage.Refused reason) {
        turningOut.accept(new TurningOut(playerId, study, reason));
    }
}
