package hunch.server.simulation;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** What the simulated players saw. */
public final class Scoreboard {
    /** The times run from sending a move to its answer. */
    public record Summary(
            int players,
            int matches,
            int segments,
            int moves,
            int errors,
            int reconnections,
            @JsonProperty("p50_ms") double p50Millis,
            @JsonProperty("p99_ms") double p99Millis) {}

    private final Consumer<String> onResult;
    private final Consumer<String> onError;
    private final Set<String> matches = new HashSet<>();
    private final Set<String> segments = new HashSet<>();
    private final LongStream.Builder answerNanos = LongStream.builder();
    private int errors;
    private int reconnections;

    /** {@code onResult} gets the id of each result, each time that a player is first shown it. */
    public Scoreboard(Consumer<String> onResult, Consumer<String> onError) {
        this.onResult = onResult;
        this.onError = onError;
    }

    void shown(String match, String result) {
        matches.add(match);
        segments.add(result);
        onResult.accept(result);
    }

    void answered(long nanos) {
        answerNanos.add(nanos);
    }

    void reconnected() {
        reconnections++;
    }

    void failed(String cause) {
        errors++;
        onError.accept(cause);
    }

    Summary summary(int players) {
        long[] sorted = answerNanos.build().sorted().toArray();
        return new Summary(
                players,
                matches.size(),
                segments.size(),
                sorted.length,
                errors,
                reconnections,
                millisAt(sorted, 0.5),
                millisAt(sorted, 0.99));
    }

    private static double millisAt(long[] sortedNanos, double share) {
        return sortedNanos.length == 0
                ? 0
                : Math.rint(sortedNanos[(int) (share * (sortedNanos.length - 1))] / 1e4) / 100;
    }
}
