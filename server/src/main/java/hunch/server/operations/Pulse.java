package hunch.server.operations;

import hunch.server.platform.Meters;
import hunch.server.storage.GroupWriter;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes down what this server is doing, every few seconds, for the dashboard of any node. It lives on the event loop. */
public final class Pulse {
    static final long EVERY_MILLIS = 5_000;

    private static final Duration KEPT = Duration.ofDays(1);

    private final String node;
    private final Meters meters;
    private final GroupWriter writer;
    private long[] written;
    private boolean writing;

    public Pulse(String node, Meters meters, GroupWriter writer) {
        this.node = node;
        this.meters = meters;
        this.writer = writer;
        written = counts();
    }

    public void start(Vertx vertx) {
        vertx.setPeriodic(1, EVERY_MILLIS, _ -> take());
    }

    /** Counts that cannot be written go with the next pulse. */
    private void take() {
        if (writing) {
            return;
        }
        writing = true;
        long now = System.currentTimeMillis();
        long[] counts = counts();
        var heap = Runtime.getRuntime();
        Object[] values = Stream.of(
                        Stream.of(
                                now,
                                node,
                                meters.players.get(),
                                meters.waiting.get(),
                                meters.matches.get(),
                                100 * (heap.totalMemory() - heap.freeMemory()) / heap.maxMemory()),
                        IntStream.range(0, counts.length).mapToObj(at -> counts[at] - written[at]),
                        Stream.of(Meters.p99Micros(meters.moves), Meters.p99Micros(meters.writes)))
                .flatMap(part -> part)
                .toArray();
        writer.write(handle -> {
                    handle.execute("DELETE FROM pulse WHERE taken_at < ?", now - KEPT.toMillis());
                    return handle.execute(
                            "INSERT INTO pulse VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values);
                })
                .onSuccess(_ -> written = counts)
                .onComplete(_ -> writing = false);
    }

    private long[] counts() {
        return DoubleStream.of(
                        meters.segments.count(),
                        meters.passed.count(),
                        meters.replayed.count(),
                        (double) meters.waits.count(),
                        meters.waits.totalTime(TimeUnit.MILLISECONDS),
                        meters.gaveUp.count(),
                        meters.errors.count())
                .mapToLong(Math::round)
                .toArray();
    }
}
