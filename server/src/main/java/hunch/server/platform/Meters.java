package hunch.server.platform;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** What one server counts and times. No meter has a player, match or study in its labels. */
public final class Meters {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    public final AtomicInteger players = level("players", "Connected players");
    public final AtomicInteger waiting = level("waiting", "Players in a line for a partner");
    public final AtomicInteger matches = level("matches", "Running matches");
    public final Counter segments = counter("segments", "Finished segments");
    public final Counter passed = counter("segments.passed", "Segments that passed verification");
    public final Counter replayed = counter("segments.replayed", "Segments with a replay in a seat");
    public final Counter gaveUp = counter("gave.up", "Players who left a line");
    public final Counter turnedAway = counter("turned.away", "Players told that the server is full");
    public final FunctionCounter errors = FunctionCounter.builder("hunch.errors", this, _ -> Logs.errors())
            .description("Errors logged")
            .register(registry);
    public final Timer waits = timer("wait", "From joining a line to a seat");
    public final Timer moves = timer("move", "From reading a move to answering it");
    public final Timer writes = timer("write", "From asking for a write of play to its commit");

    public Meters() {
        new JvmMemoryMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
    }

    /** In Prometheus's text format. */
    public String scrape() {
        return registry.scrape();
    }

    /** Over the last few seconds. */
    public static long p99Micros(Timer timer) {
        return Math.round(timer.takeSnapshot().percentileValues()[1].value(TimeUnit.MICROSECONDS));
    }

    private AtomicInteger level(String name, String meaning) {
        var level = new AtomicInteger();
        Gauge.builder("hunch." + name, level::get).description(meaning).register(registry);
        return level;
    }

    private Counter counter(String name, String meaning) {
        return Counter.builder("hunch." + name).description(meaning).register(registry);
    }

    private Timer timer(String name, String meaning) {
        return Timer.builder("hunch." + name)
                .description(meaning)
                .publishPercentiles(0.5, 0.99)
                .distributionStatisticExpiry(Duration.ofSeconds(15))
                .distributionStatisticBufferLength(2)
                .register(registry);
    }
}
