package hunch.engine.model;

import hunch.engine.design.Structure;
import java.util.List;
import java.util.Optional;

/** GR: roles, inputs, outputs and verification, as functions of a segment. One implementation per structure. */
public interface Rules<A> {
    Structure structure();

    /** The roles R. Seats take them in this order, and further seats all take the last. */
    List<Role> roles();

    /** How many problems a segment is dealt, if there are that many. */
    default int problemsPerSegment() {
        return 1;
    }

    /** The input I of a seat, before its role's knowledge is applied: one problem, or several to choose from. */
    default List<Data> inputs(Segment segment, int seat) {
        return segment.problems();
    }

    /** Whether a seat that has not passed may take this action of its role now. */
    boolean isOpen(Segment segment, int seat, Action<?> action);

    /** An objection to an open move, other than the domain's constraints on its answers. */
    default Optional<Refusal> check(Segment segment, Move move) {
        return Optional.empty();
    }

    /** The answers in F that a move gives. */
    List<A> answersIn(Move move);

    /** Whether a seat may see the value of another seat's move before the reveal. */
    boolean shows(Segment segment, Move move, int seat);

    /** How near a move comes to passing verification, where the players are told that at once. */
    default Optional<Nearness> judge(Segment segment, Move move) {
        return Optional.empty();
    }

    /** Whether a recording can fill the role. It cannot where the role's whole task is to react. */
    default boolean isReplayable(Role role) {
        return true;
    }

    boolean isOver(Segment segment);

    Verdict<A> verify(Segment segment);
}
