package hunch.server.quality;

import hunch.engine.model.Game;
import hunch.server.game.Games;
import hunch.server.game.HostedGame;
import hunch.server.platform.Clock;
import hunch.server.platform.Workers;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Stocks;
import hunch.server.storage.Database;
import hunch.server.storage.GroupWriter;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.slf4j.LoggerFactory;

/**
 * Keeps each study's referee up to date: it estimates the players' reliabilities again, and retires or reopens the
 * problems whose standing that changes. It lives on the event loop.
 */
public final class Refereeing {
    private static final long LEAST_MILLIS_APART = 2_000;
    /** A large study is reviewed seldom enough that this takes a twentieth of a core. */
    private static final int REST_PER_WORK = 20;

    private static final long PATIENCE_MILLIS = 3_000;
    private static final int RECOUNTS_PER_WRITE = 100;

    /** {@code changed} has the problems whose stored standing is not what {@code after} would give them. */
    private record Finding(Referee before, Referee after, Map<Game<?>, List<Long>> changed) {}

    private static final class Watch {
        Future<?> latest = Future.succeededFuture();
        /** Whether the latest has yet to start, and so will see whatever has happened. */
        boolean waiting;
        /** At a start, nothing says that the last votes were reviewed. */
        boolean stale = true;

        boolean due;
        long tookMillis;
    }

    private final Database database;
    private final Workers analysts;
    private final GroupWriter writer;
    private final Games games;
    private final Stocks stocks;
    private final Clock clock;
    private final Map<Long, Watch> watches = new HashMap<>();

    public Refereeing(
            Database database, Workers analysts, GroupWriter writer, Games games, Stocks stocks, Clock clock) {
        this.database = database;
        this.analysts = analysts;
        this.writer = writer;
        this.games = games;
        this.stocks = stocks;
        this.clock = clock;
    }

    public void noteVote(long studyId) {
        var watch = watch(studyId);
        watch.stale = true;
        if (!watch.due) {
            watch.due = true;
            clock.after(Math.max(LEAST_MILLIS_APART, REST_PER_WORK * watch.tookMillis), () -> {
                watch.due = false;
                (watch.stale ? review(studyId) : watch.latest)
                        .onFailure(failure -> LoggerFactory.getLogger(Refereeing.class)
                                .warn("A study's players could not be weighed: {}", failure.toString()));
            });
        }
    }

    /** Completes once the referee has seen every vote. If that takes more than a moment, the last estimate stands. */
    public Future<?> catchUp(long studyId) {
        var watch = watch(studyId);
        if (watch.tookMillis > PATIENCE_MILLIS) {
            if (watch.stale) {
                noteVote(studyId);
            }
            return Future.succeededFuture();
        }
        return (watch.stale ? review(studyId) : watch.latest)
                .timeout(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .otherwiseEmpty();
    }

    /** Completes once all that has been stored so far is taken into account. */
    public Future<?> review(long studyId) {
        var watch = watch(studyId);
        if (!watch.waiting) {
            watch.waiting = true;
            watch.latest = watch.latest.transform(_ -> {
                watch.waiting = false;
                watch.stale = false;
                long start = clock.nowMillis();
                return analysts.run(() -> database.read(handle -> examine(handle, studyId)))
                        .compose(finding -> apply(finding).mapEmpty())
                        .andThen(done -> {
                            watch.tookMillis = clock.nowMillis() - start;
                            watch.stale |= done.failed();
                        });
            });
        }
        return watch.latest;
    }

    private Finding examine(Handle handle, long studyId) {
        var before = Referee.of(handle, studyId);
        var after = before.with(Reliabilities.estimate(handle, before, weighedBy(handle, studyId)));
        Map<Game<?>, List<Long>> changed = new HashMap<>();
        games.all().forEach(hosted -> changed.put(hosted.game(), changed(handle, after, hosted.game())));
        return new Finding(before, after, changed);
    }

    /** The study's game in which leaving an answer out speaks against it. */
    private Game<?> weighedBy(Handle handle, long studyId) {
        return games.all().stream()
                .<Game<?>>map(HostedGame::game)
                .filter(game -> game.extraction().exhaustive() && Problems.exist(handle, studyId, game.name()))
                .findFirst()
                .orElse(games.opinionMatch().game());
    }

    private static <A> List<Long> changed(Handle handle, Referee referee, Game<A> game) {
        return referee.ballots(handle, game)
                .filter(ballot -> !ballot.standing().equals(ballot.problem().standing()))
                .map(ballot -> ballot.problem().id())
                .toList();
    }

    /** The writer of play does the recounts, so that none can overwrite that of a newer vote. */
    private Future<?> apply(Finding finding) {
        var referee = finding.after();
        Future<?> done = referee.equals(finding.before())
                ? Future.succeededFuture()
                : writer.write(handle -> referee.save(handle, finding.before()));
        done = done.compose(_ -> stocks.appoint(referee));
        for (var entry : finding.changed().entrySet()) {
            var game = entry.getKey();
            var ids = entry.getValue();
            for (int from = 0; from < ids.size(); from += RECOUNTS_PER_WRITE) {
                var some = ids.subList(from, Math.min(ids.size(), from + RECOUNTS_PER_WRITE));
                done = done.compose(_ -> writer.write(handle -> some.stream()
                                .collect(Collectors.toMap(id -> id, id -> referee.recount(handle, game, id)))))
                        .compose(standings -> stocks.update(referee.studyId(), game.name(), standings));
            }
        }
        return done;
    }

    private Watch watch(long studyId) {
        return watches.computeIfAbsent(studyId, _ -> new Watch());
    }
}
