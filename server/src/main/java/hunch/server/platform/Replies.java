package hunch.server.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Answers HTTP requests in JSON. */
public final class Replies {
    public record Failure(String code, String message) {}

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

    /** The constant that a parameter names, in any letter case. */
    public static <E extends Enum<E>> E choice(String parameter, String value, Class<E> type) {
        var constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> constant.name().equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() -> Rejection.badInput("\"" + parameter + "\" must be one of "
                        + constants.toString().toLowerCase(Locale.ROOT) + "."));
    }

    public static Optional<String> query(RoutingContext context, String name) {
        return Optional.ofNullable(context.queryParams().get(name));
    }

    public static Optional<Integer> number(RoutingContext context, String name, int most) {
        return query(context, name).map(value -> {
            if (!value.matches("[1-9]\\d{0,8}") || Integer.parseInt(value) > most) {
                throw Rejection.badInput("\"" + name + "\" must be a whole number from 1 to " + most + ".");
            }
            return Integer.parseInt(value);
        });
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
