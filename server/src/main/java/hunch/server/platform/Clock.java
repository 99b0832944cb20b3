package hunch.server.platform;

import io.vertx.core.Vertx;

/** The time and timers of play, which tests replace. A task runs on the event loop that set it. */
public interface Clock {
    interface Timer {
        Timer NONE = () -> {};

        void cancel();
    }

    /** From no fixed origin, and never backwards. */
    long nowMillis();

    Timer after(long delayMillis, Runnable task);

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
