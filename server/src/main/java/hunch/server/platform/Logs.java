package hunch.server.platform;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes warnings and errors, ours and the libraries', to standard error as JSON Lines, and counts the errors. */
public final class Logs extends Handler {
    private static final Pattern SECRET = Pattern.compile("(?i)(?<=password=)[^&\\s]+|\\b[0-9a-f]{48}\\b");
    private static final LongAdder ERRORS = new LongAdder();

    /** Held, since a logger that is not loses its level. */
    private static final List<Logger> CHATTY = Stream.of(
                    "org.flywaydb", "com.hazelcast", "com.zaxxer", "io.vertx.core.http.impl.HttpClientConnection")
            .map(Logger::getLogger)
            .toList();

    private Logs() {}

    public static synchronized void install() {
        var root = Logger.getLogger("");
        Stream.of(root.getHandlers()).forEach(root::removeHandler);
        root.addHandler(new Logs());
        root.setLevel(Level.WARNING);
        CHATTY.forEach(logger -> logger.setLevel(Level.SEVERE));
    }

    public static long errors() {
        return ERRORS.sum();
    }

    static String line(LogRecord entry) {
        var line = Json.MAPPER
                .createObjectNode()
                .put("time", entry.getInstant().toString())
                .put("level", isAnError(entry) ? "error" : "warning")
                .put("logger", entry.getLoggerName())
                .put("message", withoutSecrets(String.valueOf(entry.getMessage())));
        if (entry.getThrown() != null) {
            var trace = new StringWriter();
            entry.getThrown().printStackTrace(new PrintWriter(trace));
            line.put("cause", withoutSecrets(trace.toString()));
        }
        return line.toString();
    }

    @Override
    public void publish(LogRecord entry) {
        ERRORS.add(isAnError(entry) ? 1 : 0);
        System.err.println(line(entry));
    }

    @Override
    public void flush() {
        System.err.flush();
    }

    @Override
    public void close() {
        flush();
    }

    private static boolean isAnError(LogRecord entry) {
        return entry.getLevel().intValue() >= Level.SEVERE.intValue();
    }

    private static String withoutSecrets(String text) {
        return SECRET.matcher(text).replaceAll("[hidden]");
    }
}
