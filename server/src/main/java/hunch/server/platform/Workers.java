package hunch.server.platform;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads for work that must stay off the event loop, behind a queue that refuses when it is full. */
public final class Workers implements AutoCloseable {
    private final ThreadPoolExecutor executor;

    public Workers(String name, int threads, int mostWaiting) {
        executor = new ThreadPoolExecutor(
                threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(mostWaiting), task -> {
                    var thread = new Thread(task, "hunch-" + name);
                    thread.setDaemon(true);
                    return thread;
                });
    }

    /** Call this on an event loop; the result comes back on it. */
    public <T> Future<T> run(Callable<T> work) {
        var result = new CompletableFuture<T>();
        try {
            executor.execute(() -> {
                try {
                    result.complete(work.call());
                } catch (Throwable e) {
                    result.completeExceptionally(e);
                }
            });
        } catch (RejectedExecutionException _) {
            result.completeExceptionally(Rejection.busy());
        }
        return Future.fromCompletionStage(result, Vertx.currentContext());
    }

    @Override
    public void close() {
        executor.shutdown();
    }
}
