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
    static final String SIGNED_IN = "signed-in";

    private static final String ACCOUNT = "account";
    private static final String TARGET = "target";
    private static final int LONGEST_TARGET = 64;

    /** The account behind a request that has passed. */
    public static Account account(RoutingContext context) {
        return context.get(ACCOUNT);
    }

    public static void requireOperator(RoutingContext context) {
        if (!account(context).operator()) {
            throw new Rejection(403, "not-allowed", "Only an operator may do that.");
        }
    }

    /** The account behind a request that has passed, or signed in. */
    public static Optional<String> nameOfCaller(RoutingContext context) {
        return Optional.ofNullable(context.<Account>get(ACCOUNT))
                .map(Account::name)
                .or(() -> Optional.ofNullable(context.get(SIGNED_IN)));
    }

    /** Tells the audit trail what a request was about, where its path does not. */
    public static void noteTarget(RoutingContext context, String target) {
        context.put(TARGET, target.substring(0, Math.min(target.length(), LONGEST_TARGET)));
    }

    public static Optional<String> targetOf(RoutingContext context) {
        return Optional.ofNullable(context.get(TARGET));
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
