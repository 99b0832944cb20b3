package hunch.server.account;

import hunch.server.platform.RateLimit;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import io.vertx.core.Future;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Setting up, signing in and out, and the guard on everything that is not play. */
public final class AccountRoutes {
    private static final String COOKIE = "hunch_session";
    private static final String ACCOUNT = "account";
    private static final String BEARER = "Bearer ";

    record Setup(String code, String name, String password) {}

    record SignIn(String name, String password) {}

    private final Accounts accounts;
    private final Workers queries;
    private final Workers passwords;
    private final RateLimit attempts = new RateLimit(20, "attempts to sign in");

    public AccountRoutes(Accounts accounts, Workers queries, Workers passwords) {
        this.accounts = accounts;
        this.queries = queries;
        this.passwords = passwords;
    }

    /** The account behind a request that has passed the guard. */
    public static Account of(RoutingContext context) {
        return context.get(ACCOUNT);
    }

    /** Every route under {@code /api} that is mounted after these needs an account. */
    public void mount(Router router) {
        router.post("/api/setup").handler(Replies.json(context -> {
            var setup = Replies.body(context, Setup.class);
            return startSession(context, () -> accounts.setUp(setup.code(), setup.name(), setup.password()));
        }));
        router.post("/api/session").handler(Replies.json(context -> {
            var signIn = Replies.body(context, SignIn.class);
            return startSession(context, () -> accounts.signIn(signIn.name(), signIn.password()));
        }));
        router.route("/api/*").handler(this::guard);
        router.delete("/api/session").handler(Replies.json(context -> {
            String session = session(context).orElse("");
            return queries.run(() -> accounts.signOut(session)).map(Map.of());
        }));
    }

    private Future<?> startSession(RoutingContext context, Callable<String> createSession) {
        attempts.take(context.request().remoteAddress().hostAddress());
        // With no path set, the browser scopes the cookie to the API, under whatever sub-path that is served.
        return passwords
                .run(createSession)
                .onSuccess(session -> context.response()
                        .addCookie(Cookie.cookie(COOKIE, session)
                                .setHttpOnly(true)
                                .setSameSite(CookieSameSite.STRICT)
                                .setSecure(String.valueOf(context.request().getHeader("Origin"))
                                        .startsWith("https:"))
                                .setMaxAge(Accounts.SESSION_LIFE.toSeconds())))
                .map(Map.of());
    }

    private void guard(RoutingContext context) {
        var request = context.request();
        var token = Optional.ofNullable(request.getHeader("Authorization"))
                .filter(header -> header.startsWith(BEARER))
                .map(header -> header.substring(BEARER.length()));
        // A page on another origin can make a browser send its cookie, but not this header.
        var session = session(context)
                .filter(cookie -> request.method().equals(HttpMethod.GET)
                        || request.headers().contains("X-Requested-With"));
        if (!request.isEnded()) {
            request.pause();
        }
        queries.run(() -> token.flatMap(secret -> accounts.find(Accounts.Kind.TOKEN, secret))
                        .or(() -> session.flatMap(secret -> accounts.find(Accounts.Kind.SESSION, secret)))
                        .orElseThrow(
                                () -> new Rejection(401, "not-signed-in", "This needs an account or a valid token.")))
                .onSuccess(account -> context.put(ACCOUNT, account).next())
                .onFailure(context::fail);
    }

    private static Optional<String> session(RoutingContext context) {
        return Optional.ofNullable(context.request().getCookie(COOKIE)).map(Cookie::getValue);
    }
}
