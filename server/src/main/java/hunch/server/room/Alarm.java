package hunch.server.room;

import hunch.server.platform.Clock;
import java.util.Optional;

/** Rings once a condition has held for a time without a break. */
final class Alarm {
    private final Clock clock;
    private final long afterMillis;
    private final Runnable ring;
    private Optional<Clock.Timer> timer = Optional.empty();

    Alarm(Clock clock, long afterMillis, Runnable ring) {
        this.clock = clock;
        this.afterMillis = afterMillis;
        this.ring = ring;
    }

    boolean isSet() {
        return timer.isPresent();
    }

    void ringIf(boolean holds) {
        if (!holds) {
            timer.ifPresent(Clock.Timer::cancel);
            timer = Optional.empty();
        } else if (timer.isEmpty()) {
            timer = Optional.of(clock.after(afterMillis, () -> {
                timer = Optional.empty();
                ring.run();
            }));
        }
    }
}
