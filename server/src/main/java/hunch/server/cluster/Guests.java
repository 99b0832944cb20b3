package hunch.server.cluster;

import hunch.server.player.Link;
import hunch.server.player.Player;
import hunch.server.player.Presence;
import hunch.server.player.Presences;
import hunch.server.player.Reception;
import hunch.server.protocol.ClientMessage;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The owner's end of relayed connections: each is a visit here, whichever node has its socket. It lives on the event loop. */
final class Guests {
    record Arrival(long line, long from, Player player, String address, Optional<Long> studyId) {}

    /** {@code message} is the player's. */
    record Said(long line, long from, ClientMessage message) {}

    /** {@code text} is a message for the player, or with none, their socket is to be closed. */
    record Heard(long line, Optional<String> text) {}

    private record Guest(long from, Player player, Reception.Visit visit) {}

    private final Cluster cluster;
    private final Reception here;
    private final Wire wire;
    private final Presences presences;
    private final Map<Long, Guest> byLine = new HashMap<>();

    Guests(Cluster cluster, Reception here, Presences presences) {
        this.cluster = cluster;
        this.here = here;
        wire = cluster.wire();
        this.presences = presences;
    }

    void listen() {
        wire.on(
                "arrive",
                Arrival.class,
                arrival -> arrival.studyId()
                        .map(cluster::ownerOf)
                        .orElse(Future.succeededFuture())
                        .map(_ -> {
                            byLine.put(
                                    arrival.line(),
                                    new Guest(
                                            arrival.from(),
                                            arrival.player(),
                                            here.receive(
                                                    arrival.player(),
                                                    linkTo(arrival.from(), arrival.line()),
                                                    arrival.address())));
                            return true;
                        }));
        wire.on("said", Said.class, said -> {
            Optional.ofNullable(byLine.get(said.line()))
                    .ifPresentOrElse(
                            guest -> guest.visit().pass(said.message()),
                            () -> linkTo(said.from(), said.line()).close());
            return Future.succeededFuture();
        });
        wire.on("release", Said.class, said -> Future.succeededFuture(release(said)));
        wire.on("gone", Long.class, line -> {
            end(line);
            return Future.succeededFuture();
        });
        cluster.onNodeLost(node -> Map.copyOf(byLine).forEach((line, guest) -> {
            if (guest.from() == node) {
                end(line);
            }
        }));
    }

    /** Whether the player may go to another study as they have asked. If so, they have left all that they had here. */
    private boolean release(Said said) {
        var presence = Optional.ofNullable(byLine.get(said.line()))
                .flatMap(guest -> presences.find(guest.player().id()));
        boolean held =
                presence.filter(them -> them.isHeldAgainst(said.message())).isPresent();
        presence.filter(them -> them.place().isPresent() || them.room().isPresent())
                .ifPresent(held ? Presence::repeatWhereabouts : Presence::leave);
        return !held;
    }

    private void end(long line) {
        Optional.ofNullable(byLine.remove(line))
                .ifPresent(guest -> guest.visit().end());
    }

    private Link linkTo(long node, long line) {
        return new Link() {
            @Override
            public void write(String message) {
                wire.tell(node, "heard", new Heard(line, Optional.of(message)));
            }

            @Override
            public void close() {
                wire.tell(node, "heard", new Heard(line, Optional.empty()));
            }
        };
    }
}
