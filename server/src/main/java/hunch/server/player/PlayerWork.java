package hunch.server.player;

import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Runs a job, on workers, for the player whose secret a request bears. */
public record PlayerWork(Database database, Workers workers) {
    public interface Job<T> {
        T run(Handle handle, Player player, RoutingContext request);
    }

    public Future<Player> player(RoutingContext request) {
        return reading((_, player, _) -> player).apply(request);
    }

    public <T> Function<RoutingContext, Future<T>> reading(Job<T> job) {
        return request ->
                workers.run(() -> database.read(handle -> job.run(handle, playerOf(handle, request), request)));
    }

    public <T> Function<RoutingContext, Future<T>> writing(Job<T> job) {
        return request ->
                workers.run(() -> database.write(handle -> job.run(handle, playerOf(handle, request), request)));
    }

    /** For what anyone may ask. */
    public <T> Future<T> withAnyone(RoutingContext request, BiFunction<Handle, Optional<Player>, T> query) {
        return workers.run(() -> database.read(handle -> query.apply(handle, bearerOf(handle, request))));
    }

    private static Player playerOf(Handle handle, RoutingContext request) {
        return bearerOf(handle, request)
                .orElseThrow(() -> new Rejection(401, "no-such-player", "Nothing is stored for this player."));
    }

    private static Optional<Player> bearerOf(Handle handle, RoutingContext request) {
        return Replies.bearer(request).flatMap(secret -> Players.withSecret(handle, secret));
    }
}
