package hunch.engine.structure;

import hunch.engine.design.Structure;
import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Move;
import hunch.engine.model.Occupant;
import hunch.engine.model.Refusal;
import hunch.engine.model.Role;
import hunch.engine.model.Rules;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import hunch.engine.model.Verdict.Checked;
import hunch.engine.model.Verdict.Statement;
import java.util.List;
import java.util.Optional;

/**
 * A describer picks a secret and hints at it; the others guess until one is right. The hints, not the guess, are
 * the answers.
 */
public record Inversion<A, G>(
        Role describer, Action<A> hint, Role guesser, Action<G> guess, Judge<G> judge, Limits limits)
        implements Rules<A> {

    /** The index of the chosen problem. With only one dealt, there is no pick. */
    public static final Action<Integer> PICK = new Action<>("pick", Integer.class);

    /** The problems offered to the describer, the hints they may give, and the guesses each guesser has. */
    public record Limits(int choices, int hints, int guesses) {}

    public enum Nearness {
        RIGHT,
        CLOSE,
        WRONG
    }

    public interface Judge<G> {
        Nearness of(Data secret, G guess);

        default Optional<Refusal> check(G guess, List<G> earlier) {
            return Optional.empty();
        }
    }

    public static <A, G> Rules<A> rules(
            Role describer, Action<A> hint, Role guesser, Action<G> guess, Judge<G> judge, Limits limits) {
        return new Inversion<>(describer.may(PICK, hint), hint, guesser.may(guess), guess, judge, limits);
    }

    @Override
    public Structure structure() {
        return Structure.INVERSION;
    }

    @Override
    public List<Role> roles() {
        return List.of(describer, guesser);
    }

    @Override
    public int problemsPerSegment() {
        return limits.choices();
    }

    @Override
    public List<Data> inputs(Segment segment, int seat) {
        return picked(segment)
                .map(index -> List.of(segment.problems().get(index)))
                .orElse(segment.problems());
    }

    @Override
    public boolean isOpen(Segment segment, int seat, Action<?> action) {
        if (action.equals(PICK)) {
            return picked(segment).isEmpty();
        }
        if (action.equals(hint)) {
            return picked(segment).isPresent() && segment.moves(hint).count() < limits.hints();
        }
        if (action.equals(guess)) {
            return segment.moves(hint).findAny().isPresent() && hasGuessesLeft(segment, seat);
        }
        return true;
    }

    @Override
    public Optional<Refusal> check(Segment segment, Move move) {
        if (move.is(PICK)) {
            return Refusal.invalid("Pick one of those on offer.")
                    .when(move.value(PICK) < 0
                            || move.value(PICK) >= segment.problems().size());
        }
        return move.is(guess) ? judge.check(move.value(guess), segment.outputs(move.seat(), guess)) : Optional.empty();
    }

    @Override
    public List<A> answersIn(Move move) {
        return move.is(hint) ? List.of(move.value(hint)) : List.of();
    }

    @Override
    public boolean shows(Segment segment, Move move, int seat) {
        return !move.is(PICK);
    }

    @Override
    public boolean isClose(Segment segment, Move move) {
        return move.is(guess) && nearness(segment, move) == Nearness.CLOSE;
    }

    @Override
    public boolean isReplayable(Role role) {
        return role.equals(describer);
    }

    @Override
    public boolean isOver(Segment segment) {
        int describing = segment.roles().indexOf(describer);
        return segment.hasPassed(describing)
                || !solvers(segment).isEmpty()
                || segment.seats()
                        .filter(seat -> seat != describing)
                        .allMatch(seat -> segment.hasPassed(seat) || !hasGuessesLeft(segment, seat));
    }

    @Override
    public Verdict<A> verify(Segment segment) {
        int describing = segment.roles().indexOf(describer);
        var solvers = solvers(segment);
        var confirmers = solvers.stream()
                .filter(seat -> segment.occupants().get(seat).kind() != Occupant.Kind.REPLAY)
                .toList();
        var hints = segment.outputs(describing, hint).stream()
                .map(given -> new Checked<>(given, confirmers))
                .toList();
        var statements = picked(segment).stream()
                .filter(_ -> segment.hasMoved(describing))
                .map(secret -> new Statement<>(describing, secret, hints))
                .toList();
        return new Verdict<>(solvers, solvers.isEmpty() ? List.of() : List.of(describing), statements);
    }

    private boolean hasGuessesLeft(Segment segment, int seat) {
        return segment.outputs(seat, guess).size() < limits.guesses();
    }

    private List<Integer> solvers(Segment segment) {
        return segment.moves(guess)
                .filter(move -> nearness(segment, move) == Nearness.RIGHT)
                .map(Move::seat)
                .toList();
    }

    private Nearness nearness(Segment segment, Move move) {
        return judge.of(segment.problems().get(picked(segment).orElseThrow()), move.value(guess));
    }

    private static Optional<Integer> picked(Segment segment) {
        return segment.problems().size() == 1
                ? Optional.of(0)
                : segment.moves(PICK).findFirst().map(move -> move.value(PICK));
    }
}
