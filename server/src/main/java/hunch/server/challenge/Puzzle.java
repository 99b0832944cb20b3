package hunch.server.challenge;

import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.server.game.FeatureCard;
import hunch.server.game.HostedFeatureGuess;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** One feature of a challenge. Its card holds just the hints that everyone gets, in order. */
record Puzzle(long problemId, FeatureCard card, boolean fromPlayers) {
    /** With fewer of players' hints, the house gives its own. */
    private static final int ENOUGH_HINTS = 3;

    private static final int DAYS_WITHOUT_A_REPEAT = 3;
    /** A live guesser has solved it, and its author is trusted. */
    private static final Acceptance TRIED = new Acceptance(1, Optional.of(0.0));

    /** At random, preferring what has not come up lately, has enough hints, and has them from players. */
    static List<Puzzle> draw(Handle handle, Challenge challenge, HostedFeatureGuess hosted) {
        var random = new SecureRandom();
        var recent =
                Challenge.dailiesSince(
                                handle, challenge.studyId(), challenge.opens().minusDays(DAYS_WITHOUT_A_REPEAT))
                        .stream()
                        .flatMap(earlier -> earlier.puzzles().stream())
                        .map(Puzzle::problemId)
                        .collect(Collectors.toSet());
        var problems = new ArrayList<>(Problems.all(handle, challenge.studyId(), hosted.name()));
        problems.removeIf(Problems.Stored::dropped);
        Collections.shuffle(problems, random);
        var drawn = Referee.of(handle, challenge.studyId()).ballots(handle, hosted.game(), problems).stream()
                .map(ballot -> of(ballot, hosted, random))
                .filter(puzzle -> !puzzle.card.hints().isEmpty())
                .sorted(Comparator.<Puzzle, Boolean>comparing(puzzle -> recent.contains(puzzle.problemId))
                        .thenComparing(puzzle -> puzzle.card.hints().size() < ENOUGH_HINTS)
                        .thenComparing(puzzle -> !puzzle.fromPlayers))
                .limit(challenge.features())
                .toList();
        if (drawn.isEmpty()) {
            throw new Rejection(409, "nothing-left", "This study has no hints for a challenge yet.");
        }
        return drawn;
    }

    /** Players' hints go from the least supported to the best, so that it gets easier. */
    private static Puzzle of(Ballot<Hint> ballot, HostedFeatureGuess hosted, Random random) {
        var card = Json.read(ballot.problem().content(), FeatureCard.class);
        var given = ballot.accepted(TRIED).stream()
                .limit(FeatureGuess.LIMITS.hints())
                .map(Ballot.Weighed::answer)
                .toList()
                .reversed();
        var theirs = hosted.allowed(card.withOnly(given));
        boolean fromPlayers = theirs.hints().size() >= ENOUGH_HINTS;
        return new Puzzle(
                ballot.problem().id(),
                fromPlayers
                        ? theirs
                        : card.withOnly(card.hintsToGive(random).stream()
                                .limit(FeatureGuess.LIMITS.hints())
                                .toList()),
                fromPlayers);
    }
}
