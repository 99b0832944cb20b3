package hunch.server.simulation;

import hunch.engine.match.View;
import hunch.server.game.StandIn;
import hunch.server.platform.Clock;
import hunch.server.platform.Json;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import io.vertx.core.Future;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketConnectOptions;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One simulated player's socket: it queues, plays at its pace, and comes back when the server does. */
final class SimulatedPlayer {
    static final int PROBE_MILLIS = 500;

    private static final int RECONNECT_MILLIS = 300;
    private static final int PATIENCE_MILLIS = 2_000;
    private static final int PROBES_BEFORE_A_PING = 5;
    private static final int MOST_REFUSED_MOVES = 3;
    /** What any player meets in the ordinary course of play. */
    private static final Set<String> EXPECTED = Set.of(
            "out-of-turn",
            "too-late",
            "invalid-answer",
            "repeated",
            "gives-secret-away",
            "offensive",
            "duplicate-move",
            "not-ready",
            "inactive",
            "nothing-left",
            "room-closed",
            "removed",
            "unavailable",
            "full",
            "replaced");

    private static final Set<String> FINAL = Set.of(
            "nothing-left",
            "no-such-room",
            "room-closed",
            "room-full",
            "room-locked",
            "removed",
            "banned",
            "not-a-rehearsal");

    private final Simulation simulation;
    private final WebSocketClient client;
    private final Turnstile turnstile;
    private final Clock clock;
    private final Strategy.Temper temper;
    private final Random random;
    private int server;
    private @Nullable WebSocket socket;
    private Optional<String> secret = Optional.empty();
    private ServerMessage.@Nullable State state;
    private String lastResult = "";
    private Clock.Timer thinking = Clock.Timer.NONE;
    /** The segment and stage that it is about to act in, or waits for an answer in. */
    private String busyWith = "";

    private long sentAtNanos;
    private int moves;
    private int refusedMoves;
    private int silentProbes;
    private boolean connecting;
    private boolean resting;
    private boolean stopped;

    SimulatedPlayer(
            Simulation simulation,
            WebSocketClient client,
            Turnstile turnstile,
            Clock clock,
            int index,
            Strategy.Temper temper,
            Random random) {
        this.simulation = simulation;
        this.client = client;
        this.turnstile = turnstile;
        this.clock = clock;
        this.temper = temper;
        this.random = random;
        server = index;
    }

    void connect() {
        turnstile.enter(this::dial);
    }

    private void dial() {
        if (stopped) {
            return;
        }
        connecting = true;
        var address = simulation.servers().get(server++ % simulation.servers().size());
        client.connect(new WebSocketConnectOptions()
                        .setIdleTimeout(PATIENCE_MILLIS)
                        .setAbsoluteURI(address.toString().replaceFirst("^http", "ws") + "/play"))
                .onSuccess(opened -> {
                    socket = opened;
                    silentProbes = 0;
                    opened.textMessageHandler(text -> receive(Json.read(text, ServerMessage.class)))
                            .closeHandler(_ -> lost())
                            .exceptionHandler(_ -> opened.close());
                    send(new ClientMessage.Hello(secret, Optional.of(simulation.token())));
                })
                .onFailure(_ -> lost());
    }

    Future<?> stop() {
        send(new ClientMessage.Leave());
        stopped = true;
        thinking.cancel();
        return socket == null ? Future.succeededFuture() : socket.close();
    }

    /** As a browser does, it asks a silent server for a sign of life, and then gives up on it. */
    void probe() {
        var silent = socket;
        if (silent != null && ++silentProbes == PROBES_BEFORE_A_PING) {
            send(new ClientMessage.Ping());
        } else if (silent != null && silentProbes > 2 * PROBES_BEFORE_A_PING) {
            silent.textMessageHandler(null).closeHandler(null).close();
            lost();
        }
    }

    private void doneConnecting() {
        if (connecting) {
            connecting = false;
            turnstile.leave();
        }
    }

    private void lost() {
        doneConnecting();
        socket = null;
        busyWith = "";
        thinking.cancel();
        clock.after(RECONNECT_MILLIS + random.nextInt(RECONNECT_MILLIS), this::connect);
    }

    private void receive(ServerMessage message) {
        silentProbes = 0;
        if (stopped) {
            return;
        }
        switch (message) {
            case ServerMessage.State latest -> see(latest);
            case ServerMessage.Ack _ -> answered();
            case ServerMessage.Refused refused -> refused(refused);
            case ServerMessage.Welcome welcome -> {
                doneConnecting();
                secret.ifPresent(_ -> simulation.scoreboard().reconnected());
                secret = Optional.of(welcome.secret());
            }
            case ServerMessage.Offer offer when !offer.ready() -> send(new ClientMessage.Ready());
            case ServerMessage.Idle idle
            when !resting && idle.room().isEmpty() -> {
                state = null;
                think("idle", () -> send(simulation.entry()));
            }
            default -> {}
        }
    }

    private void see(ServerMessage.State latest) {
        state = latest;
        simulation.strategy().watch(latest);
        latest.result().filter(result -> !result.equals(lastResult)).ifPresent(result -> {
            lastResult = result;
            refusedMoves = 0;
            simulation.scoreboard().shown(latest.match(), result);
        });
        var view = latest.view();
        String moment = latest.match() + view.stage() + view.segment();
        if (moment.equals(busyWith) || view.you() == View.SPECTATOR) {
            return;
        }
        if (view.stage() == View.Stage.OVER) {
            think(moment, () -> send(simulation.entry()));
        } else if (view.stage() == View.Stage.REVEALING
                && !view.seats().get(view.you()).done()) {
            think(moment, () -> send(new ClientMessage.Next(view.segment())));
        } else if (latest.countdown().isPresent() && simulation.strategy().wantsToMove(view)) {
            think(moment, this::move);
        }
    }

    private void think(String moment, Runnable then) {
        busyWith = moment;
        thinking.cancel();
        thinking = clock.after(Math.round(simulation.crowd().paceMillis() * (0.5 + random.nextDouble())), then);
    }

    private void move() {
        var now = state;
        if (now == null || !simulation.strategy().wantsToMove(now.view())) {
            busyWith = "";
            return;
        }
        var play =
                refusedMoves < MOST_REFUSED_MOVES ? simulation.strategy().play(now, temper, random) : StandIn.Play.PASS;
        sentAtNanos = System.nanoTime();
        send(new ClientMessage.Move(
                String.valueOf(++moves),
                now.view().segment(),
                play.action().name(),
                Optional.of(Json.MAPPER.valueToTree(play.value()))));
    }

    private void answered() {
        simulation.scoreboard().answered(System.nanoTime() - sentAtNanos);
        busyWith = "";
    }

    private void refused(ServerMessage.Refused refused) {
        resting |= FINAL.contains(refused.code());
        if (!EXPECTED.contains(refused.code())) {
            simulation.scoreboard().failed(refused.code() + ": " + refused.message());
        }
        if (refused.id().isPresent()) {
            answered();
            refusedMoves++;
            Optional.ofNullable(state).ifPresent(this::see);
        }
    }

    private void send(ClientMessage message) {
        if (socket != null && !stopped && !socket.isClosed()) {
            socket.writeTextMessage(Json.write(message));
        }
    }
}
