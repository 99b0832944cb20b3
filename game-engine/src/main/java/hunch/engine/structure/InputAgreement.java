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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The seats are given the same input or different ones. They describe theirs to each other, and call which it is. A pair
 * wins only together; in a group, each who is right does. A recording cannot react, so it makes no call.
 */
public record InputAgreement<A>(Role role, Action<A> describe, int descriptions, BiPredicate<A, A> same)
        implements Rules<A> {
    /** True for "the same". */
    public static final Action<Boolean> CALL = new Action<>("call", Boolean.class);

    public static <A> Rules<A> rules(Role role, Action<A> describe, int descriptions, BiPredicate<A, A> same) {
        return new InputAgreement<>(role.may(describe, CALL), describe, descriptions, same);
    }

    @Override
    public Structure structure() {
        return Structure.INPUT_AGREEMENT;
    }

    @Override
    public List<Role> roles() {
        return List.of(role);
    }

    @Override
    public int problemsPerSegment() {
        return 2;
    }

    @Override
    public List<Data> inputs(Segment segment, int seat) {
        return List.of(segment.problems().get(problemOf(segment, seat)));
    }

    /** Nobody calls before they have given the others something to go on. */
    @Override
    public boolean isOpen(Segment segment, int seat, Action<?> action) {
        int given = segment.outputs(seat, describe).size();
        return !segment.did(seat, CALL)
                && (action.equals(describe)
                        ? given < descriptions
                        : !action.equals(CALL) || (given > 0 && canReact(segment, seat)));
    }

    /** A copy of what another has said would pass for a second, independent answer. */
    @Override
    public Optional<Refusal> check(Segment segment, Move move) {
        return new Refusal("repeated", "That has been said. Add something new.")
                .when(move.is(describe)
                        && canReact(segment, move.seat())
                        && segment.moves(describe)
                                .anyMatch(earlier -> same.test(earlier.value(describe), move.value(describe))));
    }

    @Override
    public List<A> answersIn(Move move) {
        return move.is(describe) ? List.of(move.value(describe)) : List.of();
    }

    @Override
    public boolean shows(Segment segment, Move move, int seat) {
        return move.is(describe);
    }

    /** One of a pair who passes leaves the other nothing to win. */
    @Override
    public boolean isOver(Segment segment) {
        return callers(segment).allMatch(seat -> segment.did(seat, CALL) || segment.hasPassed(seat))
                || (isAPair(segment) && callers(segment).anyMatch(segment::hasPassed));
    }

    @Override
    public Verdict<A> verify(Segment segment) {
        var right = segment.moves(CALL)
                .filter(call -> call.value(CALL) == inputsAreTheSame(segment))
                .map(Move::seat)
                .toList();
        var solvers = isAPair(segment) && !callers(segment).allMatch(right::contains) ? List.<Integer>of() : right;
        var statements = segment.seats()
                .filter(segment::hasMoved)
                .mapToObj(seat -> statement(segment, seat, solvers))
                .toList();
        return new Verdict<>(solvers, List.of(), statements);
    }

    /** A description is confirmed by those who won by a call made after they saw it. */
    private Statement<A> statement(Segment segment, int seat, List<Integer> solvers) {
        List<Checked<A>> checked = new ArrayList<>();
        var moves = segment.moves();
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).seat() == seat && moves.get(i).is(describe)) {
                var callers = moves.subList(i, moves.size()).stream()
                        .filter(move -> move.is(CALL) && move.seat() != seat)
                        .map(Move::seat)
                        .filter(solvers::contains)
                        .toList();
                checked.add(new Checked<>(moves.get(i).value(describe), callers));
            }
        }
        return new Statement<>(seat, problemOf(segment, seat), List.copyOf(checked));
    }

    private static IntStream callers(Segment segment) {
        return segment.seats().filter(seat -> canReact(segment, seat));
    }

    private static boolean canReact(Segment segment, int seat) {
        return segment.occupants().get(seat).kind() != Occupant.Kind.REPLAY;
    }

    private static boolean isAPair(Segment segment) {
        return segment.occupants().size() == 2;
    }

    private static int problemOf(Segment segment, int seat) {
        return inputsAreTheSame(segment) ? 0 : seat % 2;
    }

    private static boolean inputsAreTheSame(Segment segment) {
        return segment.problems().size() == 1 || new SplittableRandom(segment.seed()).nextBoolean();
    }
}
