package hunch.server.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.protocol.ServerMessage.Refused;
import hunch.server.protocol.ServerMessage.State;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A player on a real WebSocket. Waiting for a message skips those before it. */
public final class TestPlayer {
    private static final int PATIENCE_SECONDS = 30;

    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final List<String> frames = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final WebSocket socket;
    private volatile CompletableFuture<Boolean> pong = new CompletableFuture<>();
    private String secret;
    private State state;

    TestPlayer(URI address) {
        socket = TestServer.HTTP
                .newWebSocketBuilder()
                .buildAsync(address, new Listener())
                .join();
    }

    public TestPlayer hello(Optional<String> known, Optional<String> token) {
        send(new ClientMessage.Hello(known, token));
        secret = await(ServerMessage.Welcome.class).secret();
        return this;
    }

    public String secret() {
        return secret;
    }

    /** The last state that has been read. */
    public State state() {
        return state;
    }

    /** Every frame that has arrived. */
    public List<String> frames() {
        return frames;
    }

    public void send(ClientMessage message) {
        sendText(Json.write(message));
    }

    public void sendText(String text) {
        socket.sendText(text, true).join();
    }

    /** Reads all that the server has sent so far. */
    public TestPlayer catchUp() {
        send(new ClientMessage.Ping());
        await(ServerMessage.Pong.class);
        return this;
    }

    /** Returns once the server has heard from this socket, or has closed it. */
    void showLife() {
        pong = new CompletableFuture<>();
        if (!socket.isOutputClosed()) {
            CompletableFuture.anyOf(
                            closed, socket.sendPing(ByteBuffer.allocate(0)).thenCompose(_ -> pong))
                    .exceptionally(_ -> null)
                    .join();
        }
    }

    public void queue(String study, String game) {
        send(new ClientMessage.Queue(study, game));
        await(ServerMessage.Queued.class);
    }

    /** Makes a move in the present segment, and returns "ack" or the code that it was refused with. */
    public String move(String action, Object value) {
        return move(String.valueOf(System.nanoTime()), state.view().segment(), action, value);
    }

    public String move(String id, int segment, String action, Object value) {
        send(new ClientMessage.Move(id, segment, action, Optional.of(Json.MAPPER.valueToTree(value))));
        var answer = await(
                ServerMessage.class,
                message -> message.equals(new ServerMessage.Ack(id))
                        || (message instanceof Refused refused && refused.id().equals(Optional.of(id))));
        return answer instanceof Refused refused ? refused.code() : "ack";
    }

    /** Locks in one opinion, by the texts of its feature and its words. */
    public void lock(String feature, String words, Opinion.Polarity polarity) {
        lock(List.of(new Opinion(Optional.of(span(feature)), List.of(span(words)), polarity)));
    }

    public void lockFeature(String feature, Opinion.Polarity polarity) {
        lock(List.of(new Opinion(Optional.of(span(feature)), List.of(), polarity)));
    }

    public void lockNoOpinion() {
        lock(List.of());
    }

    private void lock(List<Opinion> opinions) {
        assertThat(move("lock", new Reading(opinions))).isEqualTo("ack");
    }

    /** An attribute of the seat's first input. */
    public String shown(String attribute) {
        return (String) state.view().inputs().getFirst().get(attribute);
    }

    public View.SeatView seat() {
        return state.view().seats().get(state.view().you());
    }

    public View.SeatView partner() {
        return state.view().seats().get(1 - state.view().you());
    }

    public void goOn() {
        send(new ClientMessage.Next(state.view().segment()));
    }

    public void leave() {
        send(new ClientMessage.Leave());
        await(ServerMessage.Idle.class);
    }

    public State await(View.Stage stage) {
        return await(State.class, latest -> latest.view().stage() == stage);
    }

    public String awaitError() {
        return await(Refused.class).code();
    }

    public <M extends ServerMessage> M await(Class<M> type) {
        return await(type, _ -> true);
    }

    public <M extends ServerMessage> M await(Class<M> type, Predicate<M> wanted) {
        while (true) {
            var message = Json.read(nextFrame(), ServerMessage.class);
            state = message instanceof State latest ? latest : state;
            if (type.isInstance(message) && wanted.test(type.cast(message))) {
                return type.cast(message);
            }
        }
    }

    /** The close code. */
    public int awaitClose() {
        return closed.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Ends the connection with no close frame. */
    public void drop() {
        socket.abort();
    }

    private Span span(String phrase) {
        int start = shown("text").codePointCount(0, shown("text").indexOf(phrase));
        return new Span(start, start + phrase.codePointCount(0, phrase.length()));
    }

    private String nextFrame() {
        try {
            return requireNonNull(
                    unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), () -> "nothing more came after " + frames);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder frame = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            frame.append(part);
            if (last) {
                frames.add(frame.toString());
                unread.add(frame.toString());
                frame.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onPong(WebSocket from, ByteBuffer message) {
            pong.complete(true);
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            closed.complete(code);
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            closed.complete(1006);
        }
    }
}
