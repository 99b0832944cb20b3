package hunch.server.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Answers HTTP requests in JSON. */
public final class Replies {
    private static final String BEARER = "Bearer ";

    /** Where the cause is that something must be chosen, {@code choices} has what can be. */
    public record Failure(String code, String message, List<String> choices) {
        public static Failure of(Rejection rejection) {
            return new Failure(rejection.code(), rejection.getMessage(), rejection.choices());
        }
    }

    private Replies() {}

    /** A handler that replies with the result of the future, or fails the request. */
    public static Handler<RoutingContext> json(Function<RoutingContext, Future<?>> handler) {
        return context -> handler.apply(context)
                .onSuccess(result -> send(context, 200, result))
                .onFailure(context::fail);
    }

    public static void send(RoutingContext context, int status, Object body) {
        context.response()
                .setStatusCode(status)
                .putHeader("Content-Type", "application/json")
                .end(Json.write(body));
    }

    public static <T> T body(RoutingContext context, Class<T> type) {
        return Json.parse(Objects.requireNonNullElse(context.body().asString(), ""), type);
    }

    public static Optional<String> bearer(RoutingContext context) {
        return Optional.ofNullable(context.request().getHeader("Authorization"))
                .filter(header -> header.startsWith(BEARER))
                .map(header -> header.substring(BEARER.length()));
    }

    /** Has the browser save the body as a file. */
    public static HttpServerResponse attachment(HttpServerResponse response, String fileName, String contentType) {
        return response.putHeader("Content-Type", contentType)
                .putHeader(
                        "Content-Disposition",
                        "attachment; filename*=UTF-8''"
                                + URLEncoder.encode(fileName, UTF_8).replace("+", "%20"));
    }
}
