package hunch.server.socket;

import hunch.engine.model.Refusal;
import hunch.server.platform.Json;
import hunch.server.platform.RateLimit;
import hunch.server.player.Link;
import hunch.server.player.Presence;
import hunch.server.player.Presences;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import io.github.bucket4j.Bucket;
import io.netty.handler.codec.CorruptedFrameException;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.ServerWebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One socket. Whatever goes wrong with a message is answered on that socket alone. */
final class Connection implements Link {
    private static final int MOST_MESSAGE_CHARACTERS = 8_192;
    private static final int MOST_MESSAGES = 100;
    private static final Duration MESSAGE_WINDOW = Duration.ofSeconds(5);
    private static final int MOST_UNSENT_BYTES = 1 << 20;
    private static final int MOST_SILENT_PROBES = 2;
    private static final ServerMessage TOO_LARGE =
            new ServerMessage.Refused("too-large", "A message has at most " + MOST_MESSAGE_CHARACTERS + " characters.");

    private final ServerWebSocket socket;
    private final Door door;
    private final Presences presences;
    private final Switchboard switchboard;
    private final Consumer<Connection> onClose;
    private final Bucket allowance = RateLimit.bucket(MOST_MESSAGES, MESSAGE_WINDOW);
    private @Nullable Presence presence;
    private boolean greeted;
    private boolean closed;
    private int silentProbes;

    Connection(
            ServerWebSocket socket,
            Door door,
            Presences presences,
            Switchboard switchboard,
            Consumer<Connection> onClose) {
        this.socket = socket;
        this.door = door;
        this.presences = presences;
        this.switchboard = switchboard;
        this.onClose = onClose;
    }

    void listen(Consumer<Connection> onOpen) {
        onOpen.accept(this);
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
    public void send(ServerMessage message) {
        if (closed || socket.isClosed()) {
            return;
        }
        if (socket.writeQueueFull()) {
            // Later, as a match may be part of the way through its seats. The player returns to the present state.
            Vertx.currentContext().runOnContext(_ -> close());
        } else {
            socket.writeTextMessage(Json.write(message));
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            socket.close();
            onClose.accept(this);
            if (presence != null) {
                presence.disconnect(this);
            }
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

    private void heard() {
        if (presence != null) {
            silentProbes = 0;
        }
    }

    private void receive(String text) {
        if (closed) {
            return;
        }
        if ((presence == null || !presence.player().simulated()) && !allowance.tryConsume(1)) {
            send(new ServerMessage.Refused(
                    "rate-limited",
                    "The limit is " + MOST_MESSAGES + " messages in " + MESSAGE_WINDOW.toSeconds() + " seconds."));
            close();
        } else if (text.length() > MOST_MESSAGE_CHARACTERS) {
            send(TOO_LARGE);
        } else {
            try {
                handle(Json.parse(text, ClientMessage.class));
            } catch (RuntimeException e) {
                send(ServerMessage.Refused.by(e));
            }
        }
    }

    private void handle(ClientMessage message) {
        switch (message) {
            case ClientMessage.Ping _ -> send(new ServerMessage.Pong());
            case ClientMessage.Hello hello -> greet(hello);
            default ->
                Optional.ofNullable(presence)
                        .ifPresentOrElse(
                                here -> switchboard.pass(
                                        here, message, socket.remoteAddress().hostAddress()),
                                () -> send(
                                        new ServerMessage.Refused("hello-first", "Send hello, and wait for welcome.")));
        }
    }

    private void greet(ClientMessage.Hello hello) {
        if (greeted) {
            send(new ServerMessage.Refused(Refusal.OUT_OF_TURN.code(), "A socket takes one hello."));
            return;
        }
        greeted = true;
        door.admit(hello, socket.remoteAddress().hostAddress())
                .onSuccess(admitted -> {
                    if (!closed) {
                        send(new ServerMessage.Welcome(admitted.player().name(), admitted.secret()));
                        presence = presences.of(admitted.player());
                        presence.connect(this);
                    }
                })
                .onFailure(failure -> {
                    send(ServerMessage.Refused.by(failure));
                    close();
                });
    }
}
