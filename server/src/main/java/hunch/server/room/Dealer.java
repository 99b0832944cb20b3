package hunch.server.room;

import hunch.engine.match.Match;
import hunch.engine.match.Result;
import hunch.server.problem.Asked;
import hunch.server.problem.ProblemPool;
import hunch.server.problem.Reports;
import io.vertx.core.Future;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** One match's dealings with the database and the study's problems: it opens segments and stores their results. */
final class Dealer<A> {
    /** One segment in this many is a hidden check. */
    private static final int CHECK_ONE_IN = 20;

    private static final int CHECK_A_NEWCOMER_ONE_IN = 10;
    private static final int NEWCOMER_PROBLEMS = 16;

    private final Venue<A> venue;
    private final Rooms.Stores stores;
    private final Random random;
    private final Set<Long> played = new HashSet<>();
    private MatchRow row;
    private boolean counting;
    private List<ProblemPool.Choice> inPlay = List.of();
    private List<ProblemPool.Choice> revealed = List.of();

    Dealer(Venue<A> venue, Rooms.Stores stores, MatchRow row) {
        this.venue = venue;
        this.stores = stores;
        this.row = row;
        random = new Random(row.progress().seed());
    }

    /** The problems for the next segment: those that a crash interrupted, or else the best that are new to all, or a hidden check. */
    List<Long> choose(Collection<Seat> seats) {
        return row.openProblems().isEmpty()
                ? venue.choose(
                        seats.stream().map(Seat::asked).toList(),
                        played,
                        isSpotted(seats) || isTimeForACheck(seats),
                        random)
                : row.openProblems();
    }

    /** Completes once it is on disk that these players have been asked these problems. */
    Future<Casting> open(Match<A> match, List<Long> problemIds, List<Seat> seats) {
        counting = !isSpotted(seats);
        take(problemIds);
        var players = seats.stream().map(seat -> seat.presence().player().id()).toList();
        return stores.queries()
                .run(() -> stores.database().read(handle -> Casting.prepare(handle, venue, match, problemIds)))
                .compose(casting -> {
                    take(casting.problemIds());
                    var opened = row.at(match.progress(), casting.problemIds());
                    return stores.writer()
                            .write(handle -> {
                                opened.save(handle, false);
                                players.forEach(player -> opened.openProblems()
                                        .forEach(id -> Asked.mark(handle, player, opened.studyId(), id)));
                                return casting;
                            })
                            .onSuccess(_ -> seats.forEach(seat -> seat.asked().addAll(casting.problemIds())));
                });
    }

    StandIns standIns(Casting casting) {
        return new StandIns(
                casting.replays(),
                () -> venue.stock().house().sit(casting.deal().problems(), random));
    }

    /** Completes once the result is on disk. */
    Future<?> store(Match<A> match, Result<A> result) {
        var reached = row.at(match.progress(), List.of());
        var problems = inPlay;
        revealed = problems;
        return stores.writer()
                .write(handle -> Segments.save(
                        handle, venue, reached.save(handle, match.isSpent()).id(), problems, result))
                .onSuccess(standings -> {
                    row = reached;
                    venue.stock().played(standings);
                    result.verdict()
                            .statements()
                            .forEach(statement ->
                                    played.add(problems.get(statement.problem()).id()));
                    take(List.of());
                });
    }

    /** Reports the problems that the last result was about. */
    Future<?> report(Result<A> result, long playerId, Reports.Reason reason) {
        var problems = result.verdict().statements().isEmpty()
                ? revealed
                : result.verdict().statements().stream()
                        .map(statement -> revealed.get(statement.problem()))
                        .distinct()
                        .toList();
        return stores.writer().write(handle -> {
            problems.forEach(problem -> Reports.add(handle, venue.study().id(), problem.id(), playerId, reason));
            return true;
        });
    }

    /** If this write is lost, the match is resumed at the next start and ends for want of players. */
    void finish(Match<A> match) {
        take(List.of());
        var last = row.at(match.progress(), List.of());
        if (!match.isSpent()) {
            stores.writer().write(handle -> last.save(handle, true));
        }
    }

    private void take(List<Long> problemIds) {
        inPlay.forEach(venue.stock().pool()::release);
        inPlay = problemIds.stream()
                .map(id -> venue.stock().pool().take(id, counting))
                .toList();
    }

    private boolean isSpotted(Collection<Seat> seats) {
        return seats.stream().allMatch(seat -> venue.isSpotted(seat.presence().player()));
    }

    private boolean isTimeForACheck(Collection<Seat> seats) {
        boolean newcomer = seats.stream().anyMatch(seat -> seat.asked().size() < NEWCOMER_PROBLEMS);
        return venue.game().extraction().exhaustive()
                && random.nextInt(newcomer ? CHECK_A_NEWCOMER_ONE_IN : CHECK_ONE_IN) == 0;
    }
}
