package hunch.server.platform;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.function.Supplier;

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

    /** For work that must not be left half done by an outage of the database. It is tried each second until that is over. */
    default <T> Future<T> retrying(Supplier<Future<T>> work) {
        return work.get()
                .recover(failure -> Rejection.isAnOutage(failure)
                        ? Future.<T>future(
                                promise -> after(1_000, () -> retrying(work).onComplete(promise)))
                        : Future.failedFuture(failure));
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
