package hunch.server.room;

import hunch.engine.match.Match;
import hunch.engine.match.Result;
import hunch.server.problem.ProblemPool;
import hunch.server.problem.Problems;
import io.vertx.core.Future;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** One match's dealings with the database and the study's problems: it opens segments and stores their results. */
final class Dealer<A> {
    private final Venue<A> venue;
    private final Rooms.Stores stores;
    private final Random random;
    private final Set<Long> played = new HashSet<>();
    private MatchRow row;
    private List<ProblemPool.Choice> inPlay = List.of();

    Dealer(Venue<A> venue, Rooms.Stores stores, MatchRow row) {
        this.venue = venue;
        this.stores = stores;
        this.row = row;
        random = new Random(row.progress().seed());
    }

    /** The problems for the next segment: those that a crash interrupted, or else the best that are new to all. */
    List<Long> choose(Collection<Seat> seats) {
        return row.openProblems().isEmpty()
                ? venue.choose(seats.stream().map(Seat::asked).toList(), played, random)
                : row.openProblems();
    }

    /** Completes once it is on disk that these players have been asked these problems. */
    Future<Casting> open(Match<A> match, List<Long> problemIds, List<Seat> seats) {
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
                                        .forEach(id -> Problems.markAsked(handle, player, opened.studyId(), id)));
                                return casting;
                            })
                            .onSuccess(
                                    saved -> seats.forEach(seat -> seat.asked().addAll(casting.problemIds())));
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
        return stores.writer()
                .write(handle -> Segments.save(
                        handle, venue, reached.save(handle, match.isSpent()).id(), problems, result))
                .onSuccess(standings -> {
                    row = reached;
                    standings.forEach(venue.stock()::update);
                    result.verdict()
                            .statements()
                            .forEach(statement ->
                                    played.add(problems.get(statement.problem()).id()));
                    take(List.of());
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
        inPlay = problemIds.stream().map(venue.stock().pool()::take).toList();
    }
}
