package hunch.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.eventbus.DeliveryOptions;
import io.vertx.core.eventbus.Message;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Messages between nodes, as JSON under a name. Those from one node to another come in order. It lives on the event loop. */
final class Wire {
    private static final String SECRET = "secret";
    private static final String NAME = "name";
    private static final long LONGEST_ANSWER_MILLIS = 600_000;

    /** The node did not answer, and may be gone. */
    static final class Unreachable extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Answer(Optional<JsonNode> value, int status, Optional<Replies.Failure> failure) {}

    private record Receiver<A>(Class<A> type, Function<A, Future<?>> work) {
        Future<?> take(Object message) {
            return Future.succeededFuture()
                    .compose(_ -> work.apply(type.cast(message)).map(Object.class::cast));
        }
    }

    private final Vertx vertx;
    private final long self;
    private final String secret;
    private final Map<String, Receiver<?>> receivers = new HashMap<>();
    private final Map<Promise<?>, Long> awaited = new HashMap<>();

    Wire(Vertx vertx, long self, String secret) {
        this.vertx = vertx;
        this.self = self;
        this.secret = secret;
    }

    <A> void on(String name, Class<A> type, Function<A, Future<?>> work) {
        receivers.put(name, new Receiver<>(type, work));
    }

    Future<?> listen() {
        return vertx.eventBus().<String>consumer(addressOf(self), this::receive).completion();
    }

    /** It fails only if the message could not be sent. */
    Future<?> tell(long node, String name, Object message) {
        return node == self
                ? receiver(name).take(message)
                : vertx.eventBus().sender(addressOf(node), options(name)).write(Json.write(message));
    }

    <R> Future<R> ask(long node, String name, Object message, Class<R> reply) {
        if (node == self) {
            return receiver(name).take(message).map(reply::cast);
        }
        Promise<Answer> answer = Promise.promise();
        awaited.put(answer, node);
        vertx.eventBus()
                .<String>request(addressOf(node), Json.write(message), options(name))
                .onSuccess(received -> answer.tryComplete(Json.read(received.body(), Answer.class)))
                .onFailure(_ -> answer.tryFail(new Unreachable()));
        return answer.future().andThen(_ -> awaited.remove(answer)).map(given -> {
            given.failure().ifPresent(failure -> {
                throw new Rejection(given.status(), failure.code(), failure.message());
            });
            return Json.parse(given.value().orElseThrow(), reply);
        });
    }

    /** Nothing more will come from that node. */
    void giveUpOn(long node) {
        Map.copyOf(awaited).forEach((answer, from) -> {
            if (from == node) {
                answer.tryFail(new Unreachable());
            }
        });
    }

    private void receive(Message<String> message) {
        if (!MessageDigest.isEqual(
                secret.getBytes(UTF_8),
                String.valueOf(message.headers().get(SECRET)).getBytes(UTF_8))) {
            return;
        }
        var receiver = receiver(message.headers().get(NAME));
        var done = receiver.take(Json.read(message.body(), receiver.type()));
        if (message.replyAddress() != null) {
            done.map(value -> new Answer(Optional.of(Json.MAPPER.valueToTree(value)), 200, Optional.empty()))
                    .otherwise(failure -> {
                        var rejection = Rejection.from(failure);
                        return new Answer(
                                Optional.empty(), rejection.status(), Optional.of(Replies.Failure.of(rejection)));
                    })
                    .onSuccess(answer -> message.reply(Json.write(answer)));
        }
    }

    private Receiver<?> receiver(String name) {
        return requireNonNull(receivers.get(name), name);
    }

    private DeliveryOptions options(String name) {
        return new DeliveryOptions()
                .addHeader(SECRET, secret)
                .addHeader(NAME, name)
                .setSendTimeout(LONGEST_ANSWER_MILLIS);
    }

    private static String addressOf(long node) {
        return "hunch." + node;
    }
}
