package hunch.engine.structure;

import hunch.engine.design.Structure;
import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Move;
import hunch.engine.model.Occupant;
import hunch.engine.model.Role;
import hunch.engine.model.Rules;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import hunch.engine.model.Verdict.Checked;
import hunch.engine.model.Verdict.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The seats are given the same input or different ones. They describe theirs to each other, and win if all call
 * rightly which it is.
 */
public record InputAgreement<A>(Role role, Action<A> describe, int descriptions) implements Rules<A> {
    /** True for "the same". */
    public static final Action<Boolean> CALL = new Action<>("call", Boolean.class);

    public static <A> Rules<A> rules(Role role, Action<A> describe, int descriptions) {
        return new InputAgreement<>(role.may(describe, CALL), describe, descriptions);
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

    @Override
    public boolean isOpen(Segment segment, int seat, Action<?> action) {
        return !segment.did(seat, CALL)
                && (!action.equals(describe) || segment.outputs(seat, describe).size() < descriptions);
    }

    @Override
    public List<A> answersIn(Move move) {
        return move.is(describe) ? List.of(move.value(describe)) : List.of();
    }

    @Override
    public boolean shows(Segment segment, Move move, int seat) {
        return move.is(describe);
    }

    @Override
    public boolean isOver(Segment segment) {
        return segment.seats().allMatch(seat -> segment.did(seat, CALL) || segment.hasPassed(seat));
    }

    @Override
    public Verdict<A> verify(Segment segment) {
        var rightCall = List.of(inputsAreTheSame(segment));
        boolean passed =
                segment.seats().allMatch(seat -> segment.outputs(seat, CALL).equals(rightCall));
        var statements = segment.seats()
                .filter(segment::hasMoved)
                .mapToObj(seat -> statement(segment, seat, passed))
                .toList();
        return new Verdict<>(passed ? segment.moves(CALL).map(Move::seat).toList() : List.of(), List.of(), statements);
    }

    /** A description is confirmed by those who called after seeing it. A recording saw nothing. */
    private Statement<A> statement(Segment segment, int seat, boolean passed) {
        List<Checked<A>> checked = new ArrayList<>();
        var moves = segment.moves();
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).seat() == seat && moves.get(i).is(describe)) {
                var callers = moves.subList(i, moves.size()).stream()
                        .filter(move -> passed && move.is(CALL) && move.seat() != seat)
                        .map(Move::seat)
                        .filter(caller -> segment.occupants().get(caller).kind() != Occupant.Kind.REPLAY)
                        .toList();
                checked.add(new Checked<>(moves.get(i).value(describe), callers));
            }
        }
        return new Statement<>(seat, problemOf(segment, seat), List.copyOf(checked));
    }

    private static int problemOf(Segment segment, int seat) {
        return inputsAreTheSame(segment) ? 0 : seat % 2;
    }

    private static boolean inputsAreTheSame(Segment segment) {
        return segment.problems().size() == 1 || new SplittableRandom(segment.seed()).nextBoolean();
    }
}
