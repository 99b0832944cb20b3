package hunch.server.account;

import hunch.server.platform.Callers;
import hunch.server.platform.RateLimit;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import java.util.Locale;
import java.util.concurrent.Callable;

/** The HTTP API of accounts: setting up, signing in and out, tokens, and an operator's invitations. */
public final class AccountRoutes {
    public record Setup(String code, String name, String password) {}

    public record SignIn(String name, String password) {}

    public record Profile(String name, boolean operator) {
        static Profile of(Account account) {
            return new Profile(account.name(), account.operator());
        }
    }

    public record Named(String name) {}

    /** It is shown this once. */
    public record Secret(String secret) {}

    private final Accounts accounts;
    private final Credentials credentials;
    private final Workers queries;
    private final Workers passwords;
    private final RateLimit attempts = new RateLimit(20, "attempts to sign in");
    private final RateLimit guesses = new RateLimit(30, "wrong passwords", "for one account");

    public AccountRoutes(Accounts accounts, Credentials credentials, Workers queries, Workers passwords) {
        this.accounts = accounts;
        this.credentials = credentials;
        this.queries = queries;
        this.passwords = passwords;
    }

    public void mount(Endpoints api) {
        api.get("/setup/:code", "Whom a set-up link is for")
                .openTo(Endpoint.Caller.ANYONE)
                .json(
                        Profile.class,
                        request -> queries.run(() -> Profile.of(accounts.invited(request.pathParam("code")))));
        api.post("/setup", "Uses a set-up link, and signs in")
                .openTo(Endpoint.Caller.ANYONE)
                .body(Setup.class)
                .done(request -> {
                    var setup = Replies.body(request, Setup.class);
                    return startSession(
                            request, setup.name(), () -> accounts.setUp(setup.code(), setup.name(), setup.password()));
                });
        api.post("/session", "Signs in, and sets a cookie")
                .openTo(Endpoint.Caller.ANYONE)
                .body(SignIn.class)
                .done(request -> {
                    var signIn = Replies.body(request, SignIn.class);
                    return startSession(
                            request, signIn.name(), () -> accounts.signIn(signIn.name(), signIn.password()));
                });
        api.get("/session", "Your account")
                .json(Profile.class, request -> Future.succeededFuture(Profile.of(Guard.account(request))));
        api.delete("/session", "Signs out").done(request -> {
            String session = Guard.session(request).orElse("");
            return queries.run(() -> accounts.signOut(session));
        });

        api.get("/tokens", "Your tokens")
                .list(
                        Credentials.Token.class,
                        request -> queries.run(() -> credentials.tokens(Guard.account(request))));
        api.post("/tokens", "Makes a token, with a name to know it by")
                .body(Named.class)
                .json(
                        Secret.class,
                        request -> queries.run(() -> new Secret(credentials.createToken(
                                Guard.account(request),
                                Replies.body(request, Named.class).name()))));
        api.delete("/tokens/:token", "Revokes a token")
                .done(request ->
                        queries.run(() -> credentials.revokeToken(Guard.account(request), request.pathParam("token"))));

        api.get("/accounts", "For operators: every account")
                .list(Accounts.Researcher.class, request -> asOperator(request, accounts::all));
        api.post("/accounts", "For operators: invites a researcher, whose link is #/setup/SECRET")
                .body(Named.class)
                .json(
                        Secret.class,
                        request -> asOperator(request, () -> {
                            String name = Replies.body(request, Named.class).name();
                            Guard.noteTarget(request, name);
                            return new Secret(accounts.invite(name));
                        }));
        api.post("/password-reset", "For operators: a link, #/setup/SECRET, that replaces your password")
                .json(
                        Secret.class,
                        request -> asOperator(request, () -> new Secret(accounts.resetCode(Guard.account(request)))));
        api.delete("/accounts/:account", "For operators: locks a researcher out, and keeps their studies")
                .done(request -> asOperator(request, () -> accounts.lockOut(request.pathParam("account"))));
    }

    private <T> Future<T> asOperator(RoutingContext request, Callable<T> work) {
        Guard.requireOperator(request);
        return queries.run(work);
    }

    private Future<?> startSession(RoutingContext context, String name, Callable<String> createSession) {
        attempts.take(Callers.address(context));
        String account = name.strip().toLowerCase(Locale.ROOT);
        guesses.check(account);
        // With no path set, the browser scopes the cookie to the API, under whatever sub-path that is served.
        return passwords
                .run(createSession)
                .onFailure(_ -> guesses.note(account))
                .onSuccess(_ -> context.put(Guard.SIGNED_IN, name.strip()))
                .onSuccess(session -> context.response()
                        .addCookie(Cookie.cookie(Guard.COOKIE, session)
                                .setHttpOnly(true)
                                .setSameSite(CookieSameSite.STRICT)
                                .setSecure(String.valueOf(context.request().getHeader("Origin"))
                                        .startsWith("https:"))
                                .setMaxAge(Credentials.Kind.SESSION.life().toSeconds())));
    }
}
