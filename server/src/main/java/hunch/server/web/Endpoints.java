package hunch.server.web;

import hunch.server.platform.Replies;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Mounts the HTTP API and keeps a list of it, from which its OpenAPI description and the client's types are written. */
public final class Endpoints {
    /** The reply of an operation that has nothing to say. */
    public record Done() {}

    /** An operation that is mounted once it is given its handler. */
    public final class Draft {
        private final HttpMethod method;
        private final String path;
        private final String summary;
        private Endpoint.Caller caller = Endpoint.Caller.ACCOUNT;
        private List<Param<?>> query = List.of();
        private Optional<Class<?>> body = Optional.empty();

        private Draft(HttpMethod method, String path, String summary) {
            this.method = method;
            this.path = path;
            this.summary = summary;
        }

        /** Without this, it needs an account. For a player, the handler checks the secret. */
        public Draft openTo(Endpoint.Caller anyone) {
            caller = anyone;
            return this;
        }

        public Draft query(Param<?>... params) {
            query = List.of(params);
            return this;
        }

        public Draft body(Class<?> type) {
            body = Optional.of(type);
            return this;
        }

        public <T> void json(Class<T> type, Function<RoutingContext, Future<T>> handler) {
            mount(type, false, Replies.json(handler::apply));
        }

        public <T> void list(Class<T> type, Function<RoutingContext, Future<List<T>>> handler) {
            mount(type, true, Replies.json(handler::apply));
        }

        public void done(Function<RoutingContext, Future<?>> handler) {
            json(Done.class, request -> handler.apply(request).map(new Done()));
        }

        /** The handler writes the response itself. */
        public void file(Function<RoutingContext, Future<?>> handler) {
            mount(byte[].class, false, request -> handler.apply(request).onFailure(request::fail));
        }

        private void mount(Class<?> reply, boolean many, Handler<RoutingContext> handler) {
            var endpoint = new Endpoint(method.name(), path, summary, caller, query, body, reply, many);
            var route = router.route(method, "/api" + path).handler(request -> {
                witness.accept(endpoint, request);
                request.next();
            });
            if (caller == Endpoint.Caller.ACCOUNT) {
                route.handler(guard);
            }
            route.handler(handler);
            all.add(endpoint);
        }
    }

    private final Router router;
    private final Handler<RoutingContext> guard;
    private final BiConsumer<Endpoint, RoutingContext> witness;
    private final List<Endpoint> all = new ArrayList<>();

    /** The guard lets through only the requests of an account. The witness sees each request first. */
    public Endpoints(Router router, Handler<RoutingContext> guard, BiConsumer<Endpoint, RoutingContext> witness) {
        this.witness = witness;
        this.router = router;
        this.guard = guard;
    }

    public Draft get(String path, String summary) {
        return new Draft(HttpMethod.GET, path, summary);
    }

    public Draft post(String path, String summary) {
        return new Draft(HttpMethod.POST, path, summary);
    }

    public Draft put(String path, String summary) {
        return new Draft(HttpMethod.PUT, path, summary);
    }

    public Draft patch(String path, String summary) {
        return new Draft(HttpMethod.PATCH, path, summary);
    }

    public Draft delete(String path, String summary) {
        return new Draft(HttpMethod.DELETE, path, summary);
    }

    public List<Endpoint> all() {
        return List.copyOf(all);
    }
}
