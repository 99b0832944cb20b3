package hunch.server.socket;

import hunch.engine.model.Refusal;
import hunch.server.platform.Json;
import hunch.server.platform.Meters;
import hunch.server.platform.RateLimit;
import hunch.server.player.Link;
import hunch.server.player.Player;
import hunch.server.player.Reception;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import io.github.bucket4j.Bucket;
import io.netty.channel.Channel;
import io.netty.handler.codec.CorruptedFrameException;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.ServerWebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One socket. Whatever goes wrong with a message is answered on that socket alone. */
final class Connection implements Link {
    private static final int MOST_MESSAGE_CHARACTERS = 8_192;
    private static final int MOST_MESSAGES = 100;
    private static final Duration MESSAGE_WINDOW = Duration.ofSeconds(5);
    private static final int MOST_UNSENT_BYTES = 128 * 1024;
    private static final int MOST_SILENT_PROBES = 2;
    private static final long PARTING_MILLIS = 2_000;
    private static final ServerMessage TOO_LARGE =
            new ServerMessage.Refused("too-large", "A message has at most " + MOST_MESSAGE_CHARACTERS + " characters.");

    /** What all connections share. */
    record Surroundings(Door door, Reception reception, Capacity capacity, Meters meters, Set<Connection> open) {}

    private final ServerWebSocket socket;
    private final Channel channel;
    private final String address;
    private final Surroundings around;

    /** Simulated players have none, and do not count against their address. */
    private @Nullable Bucket allowance = RateLimit.bucket(MOST_MESSAGES, MESSAGE_WINDOW);

    private Reception.@Nullable Visit visit;
    private boolean greeted;
    private boolean closed;
    private int silentProbes;

    Connection(ServerWebSocket socket, Channel channel, String address, Surroundings around) {
        this.socket = socket;
        this.channel = channel;
        this.address = address;
        this.around = around;
    }

    void listen() {
        around.open().add(this);
        around.capacity().countSocket(1);
        around.capacity().countAddress(address, 1);
        socket.setWriteQueueMaxSize(MOST_UNSENT_BYTES);
        socket.textMessageHandler(this::receive)
                .binaryMessageHandler(_ -> send(new ServerMessage.Refused("malformed", "Send JSON in text frames.")))
                .frameHandler(_ -> heard())
                .closeHandler(_ -> close())
                .exceptionHandler(failure -> {
                    // Netty refuses a frame, and Vert.x a message in many frames, that is past the hard limit.
                    if (failure instanceof CorruptedFrameException || failure instanceof IllegalStateException) {
                        send(TOO_LARGE);
                    }
                    close();
                });
    }

    @Override
    public void write(String message) {
        if (closed || socket.isClosed()) {
            return;
        }
        if (socket.writeQueueFull()) {
            // Later, as a match may be part of the way through its seats. The player returns to the present state.
            Vertx.currentContext().runOnContext(_ -> close());
        } else {
            socket.writeTextMessage(message);
        }
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (!socket.isClosed()) {
            socket.close();
            // A peer that reads nothing never takes the close frame.
            var _ = channel.eventLoop().schedule(() -> channel.close().isDone(), PARTING_MILLIS, TimeUnit.MILLISECONDS);
        }
        around.open().remove(this);
        around.capacity().countSocket(-1);
        leaveAllowance();
        if (visit != null) {
            around.meters().players.decrementAndGet();
            visit.end();
        }
    }

    /** Browsers answer pings by themselves, so silence means that the other end is gone or never said hello. */
    void probe() {
        if (++silentProbes > MOST_SILENT_PROBES || socket.isClosed()) {
            close();
        } else {
            socket.writePing(Buffer.buffer());
        }
    }

    /** Every frame counts, since even a ping costs an answer. */
    private void heard() {
        if (visit != null) {
            silentProbes = 0;
        }
        if (allowance != null && !allowance.tryConsume(1)) {
            send(new ServerMessage.Refused(
                    "rate-limited",
                    "The limit is " + MOST_MESSAGES + " messages in " + MESSAGE_WINDOW.toSeconds() + " seconds."));
            close();
            channel.config().setAutoRead(false);
        }
    }

    private void leaveAllowance() {
        if (allowance != null) {
            allowance = null;
            around.capacity().countAddress(address, -1);
        }
    }

    private void receive(String text) {
        if (closed) {
            return;
        }
        long startNanos = System.nanoTime();
        try {
            if (text.length() > MOST_MESSAGE_CHARACTERS) {
                send(TOO_LARGE);
            } else if (handle(Json.parse(text, ClientMessage.class)) instanceof ClientMessage.Move) {
                around.meters().moves.record(System.nanoTime() - startNanos, TimeUnit.NANOSECONDS);
            }
        } catch (RuntimeException e) {
            send(ServerMessage.Refused.by(e));
        }
    }

    private ClientMessage handle(ClientMessage message) {
        switch (message) {
            case ClientMessage.Ping _ -> send(new ServerMessage.Pong());
            case ClientMessage.Hello hello -> greet(hello);
            default ->
                Optional.ofNullable(visit)
                        .ifPresentOrElse(
                                stay -> stay.pass(message),
                                () -> send(
                                        new ServerMessage.Refused("hello-first", "Send hello, and wait for welcome.")));
        }
        return message;
    }

    private void greet(ClientMessage.Hello hello) {
        if (greeted) {
            send(new ServerMessage.Refused(Refusal.OUT_OF_TURN.code(), "A socket takes one hello."));
            return;
        }
        greeted = true;
        around.door().admit(hello, address).map(this::welcome).onFailure(failure -> {
            send(ServerMessage.Refused.by(failure));
            close();
        });
    }

    private Player welcome(Door.Admitted admitted) {
        var player = admitted.player();
        if (!closed) {
            if (around.capacity().isFull() && !around.reception().isExpecting(player)) {
                around.capacity().checkNewcomer();
            }
            if (player.simulated()) {
                leaveAllowance();
            }
            around.meters().players.incrementAndGet();
            send(new ServerMessage.Welcome(player.name(), admitted.secret()));
            visit = around.reception().receive(player, this, address);
        }
        return player;
    }
}
