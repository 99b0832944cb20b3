package hunch.server.storage;

import hunch.server.platform.Meters;
import hunch.server.platform.Rejection;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;

/** The one writer of play. Whatever has queued up during a commit shares the next, and so one wait for the disk. */
public final class GroupWriter implements AutoCloseable {
    private static final int MOST_WAITING = 50_000;
    private static final int MOST_PER_COMMIT = 500;

    /** A commit costs far more than a row, in time and in H2's file, so a busy server lets its groups fill. */
    private static final long LEAST_NANOS_APART = 15_000_000;

    private static final long STUCK_NANOS = 5_000_000_000L;

    private static final class Write<T> {
        final Function<Handle, T> statements;
        final long askedAtNanos = System.nanoTime();
        final CompletableFuture<T> committed = new CompletableFuture<>();

        Write(Function<Handle, T> statements) {
            this.statements = statements;
        }

        /** Runs the statements, and returns what to do once they are committed. */
        Runnable run(Handle handle) {
            T result = statements.apply(handle);
            return () -> committed.complete(result);
        }
    }

    private final Database database;
    private final Meters meters;
    private final Consumer<Handle> fence;
    private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final Thread thread = new Thread(this::writeUntilClosed, "hunch-writer");
    private volatile boolean closed;

    private volatile boolean failing;
    private volatile OptionalLong busySinceNanos = OptionalLong.empty();

    /** The {@code fence} starts each transaction, and throws if this server may no longer write. */
    public GroupWriter(Database database, Meters meters, Consumer<Handle> fence) {
        this.database = database;
        this.meters = meters;
        this.fence = fence;
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Call this on an event loop; the result comes back on it once it is on disk. The statements may be run again
     * after a commit whose outcome is unknown, so running them twice must do no harm.
     */
    public <T> Future<T> write(Function<Handle, T> statements) {
        var write = new Write<>(statements);
        if (closed || !waiting.offer(write)) {
            write.committed.completeExceptionally(closed ? Rejection.unavailable() : Rejection.busy());
        }
        return Future.fromCompletionStage(write.committed, Vertx.currentContext());
    }

    /** Whether the database is taking writes, and the queue has room. */
    public boolean isKeepingUp() {
        return !failing
                && busySinceNanos.stream().allMatch(since -> System.nanoTime() - since < STUCK_NANOS)
                && waiting.size() < MOST_WAITING / 2;
    }

    /** Writes what is waiting first. */
    @Override
    public void close() {
        closed = true;
        waiting.add(new Write<>(_ -> true));
        try {
            thread.join(10_000);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeUntilClosed() {
        try {
            while (!closed || !waiting.isEmpty()) {
                List<Write<?>> group = new ArrayList<>(List.of(waiting.take()));
                waiting.drainTo(group, MOST_PER_COMMIT - 1);
                long started = System.nanoTime();
                busySinceNanos = OptionalLong.of(started);
                commit(group);
                busySinceNanos = OptionalLong.empty();
                TimeUnit.NANOSECONDS.sleep(LEAST_NANOS_APART - (System.nanoTime() - started));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Write<?>> group) {
        try {
            var completions = database.write(handle -> {
                Database.giveUpOnSilence(handle);
                fence.accept(handle);
                return group.stream().map(write -> write.run(handle)).toList();
            });
            failing = false;
            meters.writes.record(System.nanoTime() - group.getFirst().askedAtNanos, TimeUnit.NANOSECONDS);
            completions.forEach(Runnable::run);
        } catch (RuntimeException | Error e) {
            if (group.size() == 1 || e instanceof ConnectionException) {
                failing = Rejection.isAnOutage(e);
                group.forEach(write -> write.committed.completeExceptionally(e));
            } else {
                // One bad write must not take the others with it.
                commit(group.subList(0, group.size() / 2));
                commit(group.subList(group.size() / 2, group.size()));
            }
        }
    }
}
