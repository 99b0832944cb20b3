package hunch.server.platform;

import static java.util.Objects.requireNonNull;

import org.slf4j.LoggerFactory;

/** Bad input or a request that cannot be granted. The code is stable; the message is one line that names the cause. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String code;

    public Rejection(int status, String code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }

    public static Rejection badInput(String message) {
        return new Rejection(400, "bad-input", message);
    }

    public static Rejection busy() {
        return new Rejection(503, "busy", "The server is too busy. Try again in a moment.");
    }

    /** What to tell a client about a failure. Anything unexpected is logged, and not described. */
    public static Rejection from(Throwable failure) {
        if (failure instanceof Rejection rejection) {
            return rejection;
        }
        LoggerFactory.getLogger(Rejection.class).error("A request failed", failure);
        return new Rejection(500, "server-error", "The server could not do that. Its log has the cause.");
    }

    /** The HTTP status. */
    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
