package hunch.server.platform;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Bad input or a request that cannot be granted. The code is stable; the message is one line that names the cause. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String code;

    private final transient List<String> choices;

    public Rejection(int status, String code, String message) {
        this(status, code, message, List.of());
    }

    /** For input that could be read in several ways, each of which is one of the choices. */
    public Rejection(int status, String code, String message, List<String> choices) {
        super(message, null, false, false);
        this.choices = choices;
        this.status = status;
        this.code = code;
    }

    public static Rejection badInput(String message) {
        return new Rejection(400, "bad-input", message);
    }

    public static Rejection busy() {
        return new Rejection(503, "busy", "The server is too busy. Try again in a moment.");
    }

    public static Rejection unavailable() {
        return new Rejection(503, "unavailable", "The server cannot reach its data just now. Try again in a moment.");
    }

    /** What to tell a client about a failure. Anything unexpected is logged, and not described. */
    public static Rejection from(Throwable failure) {
        if (failure instanceof Rejection rejection) {
            return rejection;
        }
        if (isAnOutage(failure)) {
            LoggerFactory.getLogger(Rejection.class).error("The database is out of reach: {}", failure.toString());
            return unavailable();
        }
        LoggerFactory.getLogger(Rejection.class).error("A request failed", failure);
        return new Rejection(500, "server-error", "The server could not do that. Its log has the cause.");
    }

    /** The HTTP status. */
    public int status() {
        return status;
    }

    public List<String> choices() {
        return choices;
    }

    public String code() {
        return code;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    public static boolean isAnOutage(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(Rejection::tellsOfAnOutage);
    }

    /** SQL's states for a lost connection, a lack of resources and a shutdown, and H2's for a file that it cannot write. */
    private static boolean tellsOfAnOutage(Throwable cause) {
        return cause instanceof SQLTransientConnectionException
                || (cause instanceof SQLException sql
                        && String.valueOf(sql.getSQLState()).matches("(08|53|57P).*|90028|90098"));
    }
}
