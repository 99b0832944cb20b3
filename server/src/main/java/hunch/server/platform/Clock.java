package hunch.server.platform;

import io.vertx.core.Vertx;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The time and timers of play, which tests replace. A task runs on the event loop that set it. */
public interface Clock {
    interface Timer {
        Timer NONE = () -> {};

        void cancel();
    }

    /** From no fixed origin, and never backwards. */
    long nowMillis();

    Timer after(long delayMillis, Runnable task);

    /** By the calendar. Any thread may ask. */
    default Instant instant() {
        return Instant.now();
    }

    /** In UTC, so that it is one day for all players. */
    default LocalDate today() {
        return LocalDate.ofInstant(instant(), ZoneOffset.UTC);
    }

    static Clock of(Vertx vertx) {
        return new Clock() {
            @Override
            public long nowMillis() {
                return System.nanoTime() / 1_000_000;
            }

            @Override
            public Timer after(long delayMillis, Runnable task) {
                long id = vertx.setTimer(Math.max(1, delayMillis), _ -> task.run());
                return () -> vertx.cancelTimer(id);
            }
        };
    }
}
