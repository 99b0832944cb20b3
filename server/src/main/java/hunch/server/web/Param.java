package hunch.server.web;

import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A query parameter of the HTTP API. With {@code choices}, its value is one of them. */
public record Param<T>(String name, String meaning, Class<?> type, List<String> choices, Function<String, T> parser) {
    public static Param<String> text(String name, String meaning) {
        return new Param<>(name, meaning, String.class, List.of(), value -> value);
    }

    public static Param<Boolean> flag(String name, String meaning) {
        return new Param<>(name, meaning, Boolean.class, List.of(), value -> {
            require(value.matches("true|false"), name, "true or false");
            return value.equals("true");
        });
    }

    public static Param<Integer> number(String name, String meaning, int most) {
        return new Param<>(name, meaning, Integer.class, List.of(), value -> {
            require(
                    value.matches("[1-9]\\d{0,8}") && Integer.parseInt(value) <= most,
                    name,
                    "a whole number from 1 to " + most);
            return Integer.parseInt(value);
        });
    }

    public static Param<Double> share(String name, String meaning) {
        return new Param<>(name, meaning, Double.class, List.of(), value -> {
            require(value.matches("0|1|0?\\.\\d+|1\\.0+"), name, "a number from 0 to 1");
            return Double.parseDouble(value);
        });
    }

    /** A constant, in any letter case and with or without its hyphens. */
    public static <E extends Enum<E>> Param<E> choice(String name, String meaning, Class<E> type) {
        var constants = List.of(type.getEnumConstants());
        var names = constants.stream().map(Json::name).toList();
        return new Param<>(
                name,
                meaning,
                String.class,
                names,
                value -> constants.stream()
                        .filter(constant ->
                                constant.name().replace("_", "").equalsIgnoreCase(value.replaceAll("[-_ ]", "")))
                        .findFirst()
                        .orElseThrow(() -> Rejection.badInput(
                                "\"" + name + "\" must be one of " + String.join(", ", names) + ".")));
    }

    public Optional<T> in(RoutingContext request) {
        return Optional.ofNullable(request.queryParams().get(name)).map(parser);
    }

    private static void require(boolean holds, String name, String wanted) {
        if (!holds) {
            throw Rejection.badInput("\"" + name + "\" must be " + wanted + ".");
        }
    }
}
