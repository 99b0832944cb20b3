package hunch.server.quality;

import hunch.engine.extraction.Standing;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import java.util.List;

/**
 * The play that the open passages still need, if they take as many votes as the retired ones did.
 *
 * @param minutes of one person's play, were one person to do it all
 */
public record Forecast(int open, double votesPerPassage, int votes, int minutes) {
    /** Until some have retired, a passage is taken to need τ + 2 votes. The guess is worth this many passages. */
    private static final int WEIGHT_OF_THE_GUESS = 10;
    /** A match of 150 seconds has up to eight segments. */
    private static final double SECONDS_PER_VOTE = 150.0 / 8;

    static Forecast of(Problems.Totals totals, List<Standing> played, int threshold) {
        var retired = played.stream()
                .filter(standing ->
                        standing.state() == Standing.State.SETTLED || standing.state() == Standing.State.SPLIT)
                .mapToInt(Standing::votes)
                .summaryStatistics();
        double each = (retired.getSum() + WEIGHT_OF_THE_GUESS * (threshold + 2.0))
                / (retired.getCount() + WEIGHT_OF_THE_GUESS);
        int open = totals.problems() - totals.settled() - totals.split();
        double votes = Math.max(
                0,
                open * each
                        - played.stream()
                                .filter(Standing::isOpen)
                                .mapToDouble(standing -> Math.min(standing.votes(), each - 1))
                                .sum());
        return new Forecast(
                open, Json.rounded(each), (int) Math.ceil(votes), (int) Math.ceil(votes * SECONDS_PER_VOTE / 60));
    }
}
