package hunch.server.platform;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Runs long jobs one at a time. Their parallel streams get every core but one. */
public final class Background implements AutoCloseable {
    private final ExecutorService turns;
    private final ForkJoinPool cores =
            new ForkJoinPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
    private final Set<Object> waiting = ConcurrentHashMap.newKeySet();
    private final String name;

    public Background(String name) {
        this.name = name;
        turns = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                task -> new Thread(task, "hunch-" + name),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Does nothing if a job with that key is still waiting, which is what bounds the queue. */
    public void run(Object key, Runnable job) {
        if (waiting.add(key)) {
            turns.execute(() -> {
                waiting.remove(key);
                try {
                    stopIfClosed();
                    CompletableFuture.runAsync(job, cores).join();
                } catch (RuntimeException e) {
                    if (!turns.isShutdown()
                            && !(e instanceof CancellationException || e.getCause() instanceof CancellationException)) {
                        LoggerFactory.getLogger(Background.class).error("Background {} failed: {}", name, key, e);
                    }
                }
            });
        }
    }

    /** For a job to call now and then. */
    public void stopIfClosed() {
        if (turns.isShutdown()) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        turns.shutdown();
        try {
            turns.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        cores.shutdown();
    }
}
