package hunch.server.quality;

import static java.util.Objects.requireNonNull;

import hunch.analytics.agreement.DawidSkene;
import hunch.analytics.agreement.Ratings;
import hunch.engine.extraction.Extraction;
import hunch.engine.model.Game;
import hunch.server.problem.Ballot;
import hunch.server.problem.PlayedProblems;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Reliability;
import hunch.server.problem.Votes;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * Estimates how reliable a study's players are. Each answer that was proposed for a problem is a yes-or-no task, and
 * each person who answered the problem has said yes or no to it.
 */
public final class Reliabilities<A> {
    private static final int LEAST_PROBLEMS_TO_SPOT = 5;
    /** Someone who does not read gives right and wrong answers about equally often. */
    private static final double LEAST_MARGIN = 0.2;

    /** Checks go on for ever, so the gold problems share this many of the latest, and so do the rest. */
    private static final int CHECKS_READ = 50_000;

    private static final int LEAST_CHECKS_EACH = 20;

    private final Extraction<A> extraction;
    private final Ratings<Integer, Long, Boolean> ratings = new Ratings<>();
    private final Map<Integer, Boolean> gold = new HashMap<>();
    private final Map<Long, DoubleSummaryStatistics> plausibility = new HashMap<>();
    private int tasks;
    private boolean leftChecksOut;

    private Reliabilities(Extraction<A> extraction) {
        this.extraction = extraction;
        ratings.declare(true);
        ratings.declare(false);
    }

    /** From the votes in one game, the hidden checks included. Its votes must be exhaustive. */
    static <A> Map<Long, Reliability> estimate(Handle handle, Referee referee, Game<A> game) {
        var estimate = new Reliabilities<>(game.extraction());
        var totals = Problems.totals(handle, referee.studyId(), game.name());
        new PlayedProblems(referee.studyId(), game.name()).pages(handle).forEach(page -> {
            var counting = Votes.counting(
                            handle, game, page.stream().map(Problems.Stored::id).toList(), referee.roomsCount())
                    .stream()
                    .collect(Collectors.groupingBy(Votes.Cast::problemId));
            page.stream().filter(problem -> !problem.dropped()).forEach(problem -> {
                int sharers = problem.gold().isPresent() ? totals.gold() : totals.played();
                int share = Math.max(LEAST_CHECKS_EACH, CHECKS_READ / Math.max(1, sharers));
                var checks = Votes.checks(handle, game, problem.id(), referee.roomsCount(), share);
                estimate.leftChecksOut |= checks.size() == share;
                estimate.add(
                        new Ballot<>(game, referee, problem, List.of()).gold(),
                        Stream.concat(counting.getOrDefault(problem.id(), List.of()).stream(), checks.stream())
                                .filter(cast -> !cast.replayed()
                                        && referee.admits(cast)
                                        && !cast.vote().claims().isEmpty())
                                .toList());
            });
        });
        var estimates = new HashMap<>(estimate.fit());
        if (estimate.leftChecksOut) {
            referee.players().forEach((player, earlier) -> {
                if (estimate.problemsOf(player) < LEAST_PROBLEMS_TO_SPOT) {
                    estimates.put(player, earlier);
                }
            });
        }
        return estimates;
    }

    private void add(Optional<List<A>> known, List<Votes.Cast<A>> votes) {
        // An answer that nobody else has seen would only vouch for itself.
        if (votes.size() < (known.isPresent() ? 1 : 2)) {
            return;
        }
        votes.forEach(cast -> plausibility
                .computeIfAbsent(cast.vote().person(), _ -> new DoubleSummaryStatistics())
                .accept(cast.plausibility()));
        var right = known.orElse(List.of());
        right.forEach(answer -> gold.put(ask(answer, votes), true));
        // The first votes propose the answers, so that a problem that serves as a check for ever stays a small one.
        var proposals = votes.stream()
                .limit(2L * Extraction.VOTE_LIMIT)
                .map(Votes.Cast::vote)
                .toList();
        for (var count : extraction.tally(proposals).counts()) {
            if (right.stream().noneMatch(answer -> extraction.same().test(answer, count.answer()))) {
                int task = ask(count.answer(), votes);
                known.ifPresent(_ -> gold.put(task, false));
            }
        }
    }

    private int ask(A answer, List<Votes.Cast<A>> votes) {
        int task = tasks++;
        votes.forEach(
                cast -> ratings.add(task, cast.vote().person(), cast.vote().gives(answer, extraction.same())));
        return task;
    }

    /**
     * Colluders agree with each other better than honest players do. But they cannot agree with the miner without
     * reading, so the estimate starts from those who do. After that the miner has no say.
     */
    private Map<Long, Reliability> fit() {
        var model = DawidSkene.fit(ratings, gold, player -> {
            var seen = requireNonNull(plausibility.get(player));
            return Math.pow((seen.getSum() + 0.5) / (seen.getCount() + 1), 3);
        });
        return ratings.workers().stream().collect(Collectors.toMap(player -> player, player -> {
            double finds = rounded(model.chance(player, true, true));
            double errs = rounded(model.chance(player, true, false));
            return new Reliability(
                    finds, errs, problemsOf(player) >= LEAST_PROBLEMS_TO_SPOT && finds - errs < LEAST_MARGIN);
        }));
    }

    private long problemsOf(long player) {
        return plausibility.containsKey(player) ? plausibility.get(player).getCount() : 0;
    }

    /** Coarse, so that few change from one estimate to the next, and never certain. */
    private static double rounded(double chance) {
        return Math.clamp(Math.rint(chance * 50) / 50, 0.02, 0.98);
    }
}
