package hunch.server.web;

import hunch.server.platform.Callers;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import io.vertx.ext.web.handler.PlatformHandler;
import java.util.List;

/** A router whose every answer has the security headers, and whose every failure is JSON with a stable code. */
public final class Routers {
    private static final int MOST_JSON_BYTES = 65_536;
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private Routers() {}

    public static Router create(Vertx vertx, Callers callers) {
        var router = Router.router(vertx);
        router.route().handler((PlatformHandler) context -> {
            context.response()
                    .putHeader("Content-Security-Policy", POLICY)
                    .putHeader("X-Content-Type-Options", "nosniff")
                    .putHeader("Referrer-Policy", "same-origin")
                    .putHeader("Cache-Control", "no-store");
            callers.identify(context);
            context.next();
        });
        // PUT is left out: it uploads files, which are streamed.
        router.route("/api/*")
                .method(HttpMethod.POST)
                .method(HttpMethod.PATCH)
                .handler(BodyHandler.create(false).setBodyLimit(MOST_JSON_BYTES));
        router.route().failureHandler(Routers::fail);
        List.of(400, 404, 405)
                .forEach(status -> router.errorHandler(status, context -> reply(context, rejectionFor(status))));
        return router;
    }

    private static void fail(RoutingContext context) {
        boolean byTheRouter = !(context.failure() instanceof Rejection) && context.statusCode() < 500;
        reply(context, byTheRouter ? rejectionFor(context.statusCode()) : Rejection.from(context.failure()));
    }

    private static Rejection rejectionFor(int status) {
        return switch (status) {
            case 404 -> new Rejection(404, "not-found", "There is nothing at this address.");
            case 405 -> new Rejection(405, "not-found", "This address does not take that method.");
            case 413 -> new Rejection(413, "too-large", "A JSON body has at most " + MOST_JSON_BYTES + " bytes.");
            default -> new Rejection(400, "malformed", "The request is not well formed.");
        };
    }

    private static void reply(RoutingContext context, Rejection rejection) {
        if (!context.request().isEnded()) {
            // Many clients read no answer until they have sent their whole body.
            context.request().resume();
        }
        if (!context.response().headWritten() && !context.response().closed()) {
            Replies.send(context, rejection.status(), Replies.Failure.of(rejection));
        }
    }
}
