package hunch.server.operations;

import hunch.server.match.PlayTotals;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.study.Studies;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/**
 * The field's measures (von Ahn and Dabbish 2008) of one game of one study. Human play is the time that live players spend in
 * segments, without reveals or waits.
 *
 * @param answers those accepted from players
 * @param throughput answers per hour of human play
 * @param lifetimeMinutes the average lifetime play: human play per player
 * @param contribution their product: the answers expected of a player
 * @param playedAgain the players with more than one match
 * @param cameBack those who began one on more than one day
 * @param seatsBySegment how many live players finished the first segment of a match, the second, and so on
 */
public record GameFigures(
        String study,
        String game,
        boolean rehearsal,
        long players,
        long matches,
        long segments,
        long passed,
        long replayed,
        long humanMillis,
        long answers,
        double throughput,
        double lifetimeMinutes,
        double contribution,
        long playedAgain,
        long cameBack,
        List<Long> seatsBySegment) {
    static List<GameFigures> all(Handle handle) {
        return PlayTotals.all(handle).stream()
                .collect(Collectors.groupingBy(
                        total -> List.of(total.studyId(), total.game()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(totals -> of(handle, totals))
                .toList();
    }

    private static GameFigures of(Handle handle, List<PlayTotals.AtOrdinal> totals) {
        var first = totals.getFirst();
        var study = Studies.withId(handle, first.studyId());
        Function<ToLongFunction<PlayTotals.AtOrdinal>, Long> sum =
                part -> totals.stream().mapToLong(part).sum();
        long players = sum.apply(PlayTotals.AtOrdinal::newcomers);
        long millis = sum.apply(PlayTotals.AtOrdinal::humanMillis);
        long answers = Problems.acceptedAnswers(handle, study.id(), first.game());
        return new GameFigures(
                study.isClass() ? "a class" : study.name(),
                first.game(),
                study.rehearsal(),
                players,
                first.segments(),
                sum.apply(PlayTotals.AtOrdinal::segments),
                sum.apply(PlayTotals.AtOrdinal::passed),
                sum.apply(PlayTotals.AtOrdinal::replayed),
                millis,
                answers,
                ratio(answers * 3_600_000.0, millis),
                ratio(millis / 60_000.0, players),
                ratio((double) answers, players),
                sum.apply(PlayTotals.AtOrdinal::repeaters),
                sum.apply(PlayTotals.AtOrdinal::returners),
                totals.stream().map(PlayTotals.AtOrdinal::liveSeats).toList());
    }

    private static double ratio(double amount, long per) {
        return per == 0 ? 0 : Json.rounded(amount / per);
    }
}
