package hunch.engine.structure;

import hunch.engine.design.Structure;
import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Move;
import hunch.engine.model.Nearness;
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
 * A describer picks a secret and hints at it; the others guess until each is right or gives up. The hints, not the guess, are
 * the answers.
 */
public record Inversion<A, G>(
        Role describer, Action<A> hint, Role guesser, Action<G> guess, Judge<G> judge, Limits limits)
        implements Rules<A> {

    /** The index of the chosen problem. With only one dealt, there is no pick. */
    public static final Action<Integer> PICK = new Action<>("pick", Integer.class);

    /** The problems offered to the describer, the hints they may give, and the guesses each guesser has. */
    public record Limits(int choices, int hints, int guesses) {}

    public interface Judge<G> {
        Nearness of(Data secret, G guess);

        default Optional<Refusal> check(Data secret, G guess, List<G> earlier) {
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
            return segment.moves(hint).findAny().isPresent() && isGuessing(segment, seat);
        }
        return !solvers(segment).contains(seat);
    }

    @Override
    public Optional<Refusal> check(Segment segment, Move move) {
        if (move.is(PICK)) {
            return Refusal.invalid("Pick one of those on offer.")
                    .when(move.value(PICK) < 0
                            || move.value(PICK) >= segment.problems().size());
        }
        return move.is(guess)
                ? judge.check(secret(segment), move.value(guess), segment.outputs(move.seat(), guess))
                : Optional.empty();
    }

    @Override
    public List<A> answersIn(Move move) {
        return move.is(hint) ? List.of(move.value(hint)) : List.of();
    }

    /** A right or close guess would give the secret away to those who are still after it. */
    @Override
    public boolean shows(Segment segment, Move move, int seat) {
        if (move.is(guess) && !move.is(Nearness.WRONG)) {
            return segment.roles().get(seat).equals(describer)
                    || solvers(segment).contains(seat);
        }
        return !move.is(PICK);
    }

    @Override
    public Optional<Nearness> judge(Segment segment, Move move) {
        return move.is(guess) ? Optional.of(judge.of(secret(segment), move.value(guess))) : Optional.empty();
    }

    @Override
    public boolean isReplayable(Role role) {
        return role.equals(describer);
    }

    @Override
    public boolean isOver(Segment segment) {
        int describing = segment.roles().indexOf(describer);
        return segment.hasPassed(describing)
                || segment.seats().noneMatch(seat -> seat != describing && isGuessing(segment, seat));
    }

    @Override
    public Verdict<A> verify(Segment segment) {
        int describing = segment.roles().indexOf(describer);
        var solvers = solvers(segment);
        var hints = segment.moves(hint)
                .map(given -> new Checked<>(given.value(hint), solversAfter(segment, given)))
                .toList();
        var statements = picked(segment).stream()
                .filter(_ -> segment.hasMoved(describing))
                .map(secret -> new Statement<>(describing, secret, hints))
                .toList();
        return new Verdict<>(solvers, solvers.isEmpty() ? List.of() : List.of(describing), statements);
    }

    private boolean isGuessing(Segment segment, int seat) {
        return !segment.hasPassed(seat)
                && segment.outputs(seat, guess).size() < limits.guesses()
                && !solvers(segment).contains(seat);
    }

    private static List<Integer> solvers(Segment segment) {
        return segment.moves().stream()
                .filter(move -> move.is(Nearness.RIGHT))
                .map(Move::seat)
                .toList();
    }

    /** Those whom the hint can have helped. */
    private static List<Integer> solversAfter(Segment segment, Move given) {
        return segment.moves().stream()
                .dropWhile(move -> !move.equals(given))
                .filter(move -> move.is(Nearness.RIGHT))
                .map(Move::seat)
                .filter(seat -> segment.occupants().get(seat).kind() != Occupant.Kind.REPLAY)
                .toList();
    }

    private static Data secret(Segment segment) {
        return segment.problems().get(picked(segment).orElseThrow());
    }

    private static Optional<Integer> picked(Segment segment) {
        return segment.problems().size() == 1
                ? Optional.of(0)
                : segment.moves(PICK).findFirst().map(move -> move.value(PICK));
    }
}
