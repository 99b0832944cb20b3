package hunch.server.challenge;

import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.Outcome;
import hunch.engine.match.Phase;
import hunch.engine.match.Progress;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.model.Occupant;
import hunch.engine.model.Refusal;
import hunch.engine.typing.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One player's way through a challenge, folded from their steps. Each wrong guess, or a call for more, brings the next
 * hint, and the feature is lost when there is none.
 */
public final class Attempt {
    private static final int DESCRIBER = 0;
    private static final int GUESSER = 1;

    public record Step(StepKind kind, Optional<String> guess) {}

    public enum StepKind {
        GUESS,
        MORE,
        NEXT
    }

    /** What came of one hint. A row of these for each feature tells how it went and spoils nothing. */
    public enum Mark {
        SKIPPED,
        WRONG,
        CLOSE,
        RIGHT
    }

    /** The feature in play has {@code hints} in all. */
    public record AttemptView(int steps, View view, int hints, List<List<Mark>> marks) {}

    private final List<Puzzle> puzzles;
    private final List<Step> steps = new ArrayList<>();
    private final List<List<Mark>> marks = new ArrayList<>();
    private Match<Hint> match;

    Attempt(Vocabulary vocabulary, List<Puzzle> puzzles, List<Step> earlier) {
        this.puzzles = puzzles;
        match = Match.from(
                FeatureGuess.challenge(vocabulary, puzzles.size()), Progress.start(0, occupants(puzzles.getFirst())));
        deal();
        earlier.forEach(this::take);
    }

    /** A refused step changes nothing. */
    Optional<Refusal> take(Step step) {
        var refusal = switch (step.kind()) {
            case GUESS -> act(GUESSER, FeatureGuess.GUESS, step.guess().orElse(""));
            case MORE -> Refusal.OUT_OF_TURN.when(!(match.phase() instanceof Phase.Playing));
            case NEXT -> apply(new Command.GoOn(GUESSER, marks.size()));
        };
        if (refusal.isEmpty()) {
            steps.add(step);
            switch (step.kind()) {
                case GUESS ->
                    goOnAfter(Mark.valueOf(View.of(match, GUESSER)
                            .moves()
                            .getLast()
                            .nearness()
                            .orElseThrow()
                            .name()));
                case MORE -> goOnAfter(Mark.SKIPPED);
                case NEXT -> deal();
            }
        }
        return refusal;
    }

    List<Step> steps() {
        return List.copyOf(steps);
    }

    int points() {
        return match.progress().seats().get(GUESSER).score();
    }

    boolean isFinished() {
        return match.isSpent();
    }

    Puzzle puzzle() {
        return puzzles.get(marks.size() - 1);
    }

    AttemptView view() {
        return new AttemptView(
                steps.size(), View.of(match, GUESSER), puzzle().card().hints().size(), marks);
    }

    private void deal() {
        if (match.phase() instanceof Phase.Dealing) {
            marks.add(new ArrayList<>());
            apply(new Command.Deal(List.of(puzzle().card().data()), occupants(puzzle())));
            hint();
        }
    }

    private void goOnAfter(Mark mark) {
        marks.getLast().add(mark);
        if (match.phase() instanceof Phase.Playing) {
            hint();
        }
    }

    private void hint() {
        var hints = puzzle().card().hints();
        int given = marks.getLast().size();
        if (given == hints.size()
                || act(DESCRIBER, FeatureGuess.HINT, hints.get(given)).isPresent()) {
            act(DESCRIBER, Action.PASS, new Action.Nothing());
        }
    }

    private <O> Optional<Refusal> act(int seat, Action<O> action, O value) {
        return apply(new Command.Act(seat, marks.size(), action, value));
    }

    private Optional<Refusal> apply(Command command) {
        return switch (match.apply(command, 1)) {
            case Outcome.Refused<Hint>(var refusal) -> Optional.of(refusal);
            case Outcome.Applied<Hint>(var next, var _) -> {
                match = next;
                yield Optional.empty();
            }
        };
    }

    /** No vote is kept, so it does not matter who they are. */
    private static List<Occupant> occupants(Puzzle puzzle) {
        return List.of(puzzle.fromPlayers() ? Occupant.replayOf(0) : Occupant.HOUSE, Occupant.live(1));
    }
}
