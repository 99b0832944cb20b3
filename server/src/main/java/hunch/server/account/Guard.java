package hunch.server.account;

import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import io.vertx.core.Handler;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;

/** Lets a request through only with a token or a session. */
public record Guard(Credentials credentials, Workers queries) implements Handler<RoutingContext> {
    static final String COOKIE = "hunch_session";
    private static final String ACCOUNT = "account";

    /** The account behind a request that has passed. */
    public static Account account(RoutingContext context) {
        return context.get(ACCOUNT);
    }

    @Override
    public void handle(RoutingContext context) {
        var request = context.request();
        var token = Replies.bearer(context);
        // A page on another origin can make a browser send its cookie, but not this header.
        var session = session(context)
                .filter(_ -> request.method().equals(HttpMethod.GET)
                        || request.headers().contains("X-Requested-With"));
        if (!request.isEnded()) {
            request.pause();
        }
        queries.run(() -> token.flatMap(secret -> credentials.find(Credentials.Kind.TOKEN, secret))
                        .or(() -> session.flatMap(secret -> credentials.find(Credentials.Kind.SESSION, secret)))
                        .orElseThrow(
                                () -> new Rejection(401, "not-signed-in", "This needs an account or a valid token.")))
                .onSuccess(account -> context.put(ACCOUNT, account).next())
                .onFailure(context::fail);
    }

    static Optional<String> session(RoutingContext context) {
        return Optional.ofNullable(context.request().getCookie(COOKIE)).map(Cookie::getValue);
    }
}
