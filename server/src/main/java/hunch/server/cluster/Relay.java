package hunch.server.cluster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hunch.server.match.Matches;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.player.Link;
import hunch.server.player.Player;
import hunch.server.player.Presences;
import hunch.server.player.Reception;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.room.Rooms;
import hunch.server.study.Studies;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** The socket's end of a connection in a cluster. It follows its player to the node that owns their study. It lives on the event loop. */
public final class Relay implements Reception {
    private static final long SEATS_KEPT_NANOS = Duration.ofMinutes(2).toNanos();

    private record Request(long studyId, Player player, ClientMessage message) {}

    private final Cluster cluster;
    private final Wire wire;
    private final Matches.Stores stores;
    private final Cache<Long, Boolean> recent = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofMinutes(2))
            .build();
    private final Map<Long, Call> byLine = new HashMap<>();

    private OptionalLong lossNanos = OptionalLong.empty();

    public Relay(Cluster cluster, Reception here, Presences presences, Rooms rooms, Matches.Stores stores) {
        this.cluster = cluster;
        this.stores = stores;
        wire = cluster.wire();
        new Guests(cluster, here, presences).listen();
        wire.on(
                "vet",
                Request.class,
                request -> cluster.ownerOf(request.studyId())
                        .compose(_ ->
                                rooms.vet(request.player(), request.message()).map(true)));
        wire.on("heard", Guests.Heard.class, heard -> {
            Optional.ofNullable(byLine.get(heard.line()))
                    .ifPresent(call -> heard.text().ifPresentOrElse(call.link::write, call.link::close));
            return Future.succeededFuture();
        });
        cluster.onNodeLost(_ -> lossNanos = OptionalLong.of(System.nanoTime()));
        // Their clients come back at once, and find the study's next owner.
        cluster.onNodeLost(node -> List.copyOf(byLine.values()).stream()
                .filter(call -> call.arrived && call.node == node)
                .forEach(call -> call.link.close()));
    }

    @Override
    public Visit receive(Player player, Link link, String address) {
        var call = new Call(player, link, address);
        call.next(
                () -> stores.read(handle -> Nodes.studyOf(handle, player.id())).compose(call::goTo));
        return call;
    }

    /** Only the owner of their study knows for sure. After a node is lost, anyone may be one of its players. */
    @Override
    public boolean isExpecting(Player player) {
        return lossNanos.stream().anyMatch(then -> System.nanoTime() - then < SEATS_KEPT_NANOS)
                || recent.getIfPresent(player.id()) != null
                || byLine.values().stream().anyMatch(call -> call.player.id() == player.id());
    }

    private final class Call implements Visit {
        final Player player;
        final Link link;
        final String address;
        Future<?> latest = Future.succeededFuture();
        Optional<Long> studyId = Optional.empty();
        long node = cluster.self();
        long line;
        boolean arrived;

        Call(Player player, Link link, String address) {
            this.player = player;
            this.link = link;
            this.address = address;
        }

        @Override
        public void pass(ClientMessage message) {
            next(() -> switch (message) {
                case ClientMessage.Queue queue -> enter(handle -> Studies.idOfCode(handle, queue.study()), message);
                case ClientMessage.Host host -> enter(handle -> Studies.idOfCode(handle, host.study()), message);
                case ClientMessage.Join join -> enter(handle -> Rooms.studyOf(handle, join.room()), message);
                case ClientMessage.Teach _ -> {
                    // Its study is yet to be made, wherever the player is.
                    studyId = Optional.empty();
                    yield say(message);
                }
                default -> say(message);
            });
        }

        @Override
        public void end() {
            recent.put(player.id(), true);
            latest.onComplete(_ -> hangUp());
        }

        /** Each step waits for the one before, so messages keep their order. */
        void next(Supplier<Future<?>> step) {
            latest = latest.compose(_ -> step.get().mapEmpty());
            latest.onFailure(failure -> {
                link.send(ServerMessage.Refused.by(
                        failure instanceof Wire.Unreachable ? Rejection.unavailable() : failure));
                link.close();
            });
        }

        Future<?> goTo(Optional<Long> study) {
            studyId = study;
            return study.map(id -> cluster.withOwner(id, this::arriveAt)).orElseGet(() -> arriveAt(cluster.self()));
        }

        /** A code that leads nowhere is refused wherever the player is. */
        private Future<?> enter(Function<Handle, Optional<Long>> lookUp, ClientMessage message) {
            return stores.read(lookUp)
                    .compose(wanted -> wanted.isEmpty() || wanted.equals(studyId)
                            ? say(message).mapEmpty()
                            : move(wanted.get(), message).mapEmpty());
        }

        /** They give up what they have only for a door that will open. */
        private Future<?> move(long study, ClientMessage message) {
            return cluster.withOwner(
                            study, owner -> wire.ask(owner, "vet", new Request(study, player, message), Boolean.class))
                    .compose(
                            _ -> wire.ask(
                                    node, "release", new Guests.Said(line, cluster.self(), message), Boolean.class),
                            this::refuse)
                    .compose(released -> released ? settle(study, message).mapEmpty() : Future.succeededFuture());
        }

        private Future<Boolean> refuse(Throwable failure) {
            link.send(ServerMessage.Refused.by(failure));
            return Future.succeededFuture(false);
        }

        private Future<?> settle(long study, ClientMessage message) {
            return stores.writer()
                    .write(handle -> Nodes.enter(handle, player.id(), study))
                    .compose(_ -> goTo(Optional.of(study)).mapEmpty())
                    .compose(_ -> say(message).mapEmpty());
        }

        private Future<Boolean> arriveAt(long owner) {
            if (arrived && owner == node) {
                return Future.succeededFuture(true);
            }
            hangUp();
            node = owner;
            line = Ids.next();
            byLine.put(line, this);
            return wire.ask(
                            owner,
                            "arrive",
                            new Guests.Arrival(line, cluster.self(), player, address, studyId),
                            Boolean.class)
                    .andThen(done -> arrived = done.succeeded());
        }

        private Future<?> say(ClientMessage message) {
            wire.tell(node, "said", new Guests.Said(line, cluster.self(), message))
                    .onFailure(_ -> link.close());
            return Future.succeededFuture();
        }

        private void hangUp() {
            arrived = false;
            if (byLine.remove(line) != null) {
                wire.tell(node, "gone", line);
            }
        }
    }
}
