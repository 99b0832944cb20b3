package hunch.server.simulation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Lets simulated players connect a few at a time. Thousands at one instant would only time out together, again and again. */
final class Turnstile {
    private static final int MOST_AT_ONCE = 100;

    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private int inside;

    /** Whoever is let in must call {@link #leave} once. */
    void enter(Runnable connect) {
        if (inside < MOST_AT_ONCE) {
            inside++;
            connect.run();
        } else {
            waiting.add(connect);
        }
    }

    void leave() {
        inside--;
        Optional.ofNullable(waiting.poll()).ifPresent(this::enter);
    }
}
