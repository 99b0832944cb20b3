package hunch.server.match;

import hunch.engine.match.Match;
import hunch.engine.match.Result;
import hunch.server.platform.Ids;
import hunch.server.problem.Asked;
import hunch.server.problem.ProblemPool;
import hunch.server.profile.Scores;
import io.vertx.core.Future;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** One match's dealings with the database and the study's problems: it opens segments and stores their results. */
final class Dealer<A> {
    /** One segment in this many is a hidden check. */
    private static final int CHECK_ONE_IN = 20;

    private static final int CHECK_A_NEWCOMER_ONE_IN = 10;
    private static final int NEWCOMER_PROBLEMS = 16;

    private final Venue<A> venue;
    private final Matches.Stores stores;
    private final Random random;
    private final Set<Long> played;
    private final Set<Long> counted = new HashSet<>();
    private MatchRow row;
    private boolean counting;
    private boolean savedAsSpent;
    private boolean finished;
    private List<ProblemPool.Choice> inPlay = List.of();
    private List<Long> dealt = List.of();

    Dealer(Venue<A> venue, Matches.Stores stores, MatchRow row) {
        this.venue = venue;
        this.stores = stores;
        this.row = row;
        played = new HashSet<>(row.played());
        stores.meters().matches.incrementAndGet();
        random = new Random(row.progress().seed());
    }

    /** The problems for the next segment: those that a crash interrupted, or else the best that are new to all, or a hidden check. */
    List<Long> choose(Collection<Seat> seats) {
        if (!row.openProblems().isEmpty()) {
            return row.openProblems();
        }
        var chosen = venue.choose(
                seats.stream().map(Seat::asked).toList(), played, isSpotted(seats) || isTimeForACheck(seats), random);
        return chosen.size() == 1
                        && seats.size() == 1
                        && seats.iterator().next().asked().isEmpty()
                ? List.of(venue.stock().pool().easierThan(chosen.getFirst(), random))
                : chosen;
    }

    /** Completes once it is on disk that everyone at the match, spectators too, has been asked these problems. */
    Future<Casting> open(Match<A> match, List<Long> problemIds, Seats seats) {
        counting = !isSpotted(seats.players());
        var present = seats.all();
        take(problemIds);
        var choices = inPlay;
        return stores.read(handle -> Casting.prepare(handle, venue, match, choices))
                .compose(casting -> {
                    take(casting.problemIds());
                    var opened = row.at(match.progress(), casting.problemIds());
                    return stores.writer()
                            .write(handle -> {
                                opened.save(handle, false);
                                present.forEach(seat -> markAsked(handle, seat, casting.problemIds()));
                                return casting;
                            })
                            .onSuccess(_ -> {
                                dealt = casting.problemIds();
                                present.forEach(seat -> seat.asked().addAll(dealt));
                                seats.all().stream()
                                        .filter(seat -> !present.contains(seat))
                                        .forEach(this::showLate);
                            });
                });
    }

    /** Someone who walks in on a segment sees its problems, and perhaps its answers. */
    void showLate(Seat seat) {
        var shown = dealt;
        if (seat.asked().addAll(shown)) {
            stores.writer().write(handle -> markAsked(handle, seat, shown));
        }
    }

    /** The problems of the latest segment, in order. */
    List<Long> dealt() {
        return dealt;
    }

    StandIns standIns(Casting casting) {
        return new StandIns(
                casting.replays(),
                () -> venue.stock().house().sit(casting.deal().problems(), random));
    }

    /** Completes once the result is on disk. */
    Future<?> store(Match<A> match, Result<A> result, LocalDate today) {
        var reached = row.at(match.progress(), List.of());
        var problems = inPlay;
        var recording = Recording.of(
                dealt,
                result,
                Math.max(0, match.progress().playedMillis() - row.progress().playedMillis()));
        var arrivals = recording.livePlayers().stream()
                .filter(player -> !counted.contains(player))
                .toList();

        return stores.writer()
                .write(handle -> Segments.save(
                        handle,
                        venue,
                        save(handle, reached, match.isSpent()).id(),
                        problems,
                        result,
                        recording,
                        arrivals,
                        today))
                .onSuccess(standings -> {
                    row = reached;
                    counted.addAll(arrivals);
                    count(recording);
                    savedAsSpent = match.isSpent();
                    if (venue.feedsTheHarvest()) {
                        venue.stock().played(standings);
                    }
                    venue.room().ifPresent(room -> room.scored(recording));
                    result.verdict()
                            .statements()
                            .forEach(statement ->
                                    played.add(problems.get(statement.problem()).id()));
                    take(List.of());
                });
    }

    /** If this write is lost, the match is resumed at the next start and ends for want of players. */
    void finish(Match<A> match) {
        stores.meters().matches.addAndGet(finished ? 0 : -1);
        finished = true;
        take(List.of());
        var last = row.at(match.progress(), List.of());
        if (!savedAsSpent) {
            stores.writer().write(handle -> save(handle, last, true));
        }
    }

    /** A room's scores are made by other rules, so they are nobody's best. */
    private static MatchRow save(Handle handle, MatchRow reached, boolean finished) {
        if (finished && !reached.inRoom()) {
            reached.progress().seats().stream()
                    .filter(seat -> seat.occupant().isLive())
                    .forEach(seat -> Scores.finish(
                            handle, seat.occupant().person(), reached.game(), Ids.text(reached.id()), seat.score()));
        }
        return reached.save(handle, finished);
    }

    private void count(Recording recording) {
        var meters = stores.meters();
        meters.segments.increment();
        meters.passed.increment(recording.passed() ? 1 : 0);
        meters.replayed.increment(recording.hasAReplay() ? 1 : 0);
    }

    private int markAsked(Handle handle, Seat seat, List<Long> problemIds) {
        problemIds.forEach(
                id -> Asked.mark(handle, seat.playerId(), venue.study().id(), id));
        return problemIds.size();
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
