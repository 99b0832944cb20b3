package hunch.server.challenge;

import hunch.engine.featureguess.Hint;
import hunch.engine.model.Game;
import hunch.server.problem.Referee;
import hunch.server.problem.Votes;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** Takes out of a study's challenges the hints whose authors have been banned, or have erased themselves. */
public final class Withdrawals {
    private Withdrawals() {}

    /** Each leaves a blank, so that the attempts that have been made keep their steps and points. */
    public static void apply(Handle handle, long studyId, Game<Hint> game) {
        var referee = Referee.of(handle, studyId);
        for (var challenge : Challenge.all(handle, studyId)) {
            var kept = challenge.puzzles().stream()
                    .map(puzzle -> puzzle.fromPlayers()
                            ? kept(puzzle, referee.counting(handle, game, List.of(puzzle.problemId())), game)
                            : puzzle)
                    .toList();
            if (!kept.equals(challenge.puzzles())) {
                challenge.rewrite(handle, kept);
            }
        }
    }

    private static Puzzle kept(Puzzle puzzle, List<Votes.Cast<Hint>> votes, Game<Hint> game) {
        var hints = puzzle.card().hints();
        return new Puzzle(
                puzzle.problemId(),
                puzzle.card()
                        .withOnly(IntStream.range(0, hints.size())
                                .mapToObj(index -> votes.stream()
                                                .anyMatch(cast -> cast.vote()
                                                        .gives(
                                                                hints.get(index),
                                                                game.extraction()
                                                                        .same()))
                                        ? hints.get(index)
                                        : new Hint(Hint.Frame.FREE, "(hint " + (index + 1) + " was removed)"))
                                .toList()),
                true);
    }
}
