package hunch.server.testing;

import hunch.server.platform.Clock;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A clock that moves only when a test moves it. */
public final class FakeClock implements Clock {
    private record Task(long dueMillis, long order, Runnable work) {}

    private final PriorityQueue<Task> tasks =
            new PriorityQueue<>(Comparator.comparingLong(Task::dueMillis).thenComparingLong(Task::order));
    private volatile Context eventLoop;
    private long nowMillis;
    private long tasksSet;
    private volatile Instant instant = Instant.parse("2030-01-05T12:00:00Z");

    @Override
    public long nowMillis() {
        return nowMillis;
    }

    @Override
    public Timer after(long delayMillis, Runnable work) {
        eventLoop = Vertx.currentContext();
        var task = new Task(nowMillis + Math.max(1, delayMillis), tasksSet++, work);
        tasks.add(task);
        return () -> tasks.remove(task);
    }

    /** A Saturday at first. It moves only by {@link #skip}. */
    @Override
    public Instant instant() {
        return instant;
    }

    /** Moves the calendar, and no timer. */
    public synchronized void skip(Duration time) {
        instant = instant.plus(time);
    }

    /** Returns once the tasks that fall due have run. What they ask of the database may still be under way. */
    public void advance(long millis) {
        var done = new CompletableFuture<Long>();
        eventLoop.runOnContext(_ -> done.complete(runUntil(nowMillis + millis)));
        done.orTimeout(30, TimeUnit.SECONDS).join();
    }

    private long runUntil(long endMillis) {
        while (!tasks.isEmpty() && tasks.peek().dueMillis() <= endMillis) {
            var task = tasks.remove();
            nowMillis = task.dueMillis();
            task.work().run();
        }
        nowMillis = endMillis;
        return nowMillis;
    }
}
