package hunch.engine.structure;

import hunch.engine.design.Structure;
import hunch.engine.model.Action;
import hunch.engine.model.Move;
import hunch.engine.model.Role;
import hunch.engine.model.Rules;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * All see the same input and answer unseen by each other; they win by giving the same answer.
 *
 * @param tries how many outputs a seat may give; with more than one, the segment goes on until two agree
 */
public record OutputAgreement<O, A>(
        Role role, Action<O> output, Function<O, List<A>> answers, BiPredicate<A, A> same, int tries)
        implements Rules<A> {

    /** One output each, and the segment ends when all have given theirs: trying again would reward guessing. */
    public static <O, A> Rules<A> lockingIn(
            Role role, Action<O> output, Function<O, List<A>> answers, BiPredicate<A, A> same) {
        return new OutputAgreement<>(role.may(output), output, answers, same, 1);
    }

    /** The flow of section 4.2.3: outputs are collected until verification passes. */
    public static <A> Rules<A> untilAgreed(Role role, Action<A> output, BiPredicate<A, A> same, int tries) {
        return new OutputAgreement<A, A>(role.may(output), output, List::of, same, tries);
    }

    @Override
    public Structure structure() {
        return Structure.OUTPUT_AGREEMENT;
    }

    @Override
    public List<Role> roles() {
        return List.of(role);
    }

    @Override
    public boolean isOpen(Segment segment, int seat, Action<?> action) {
        return segment.outputs(seat, output).size() < tries;
    }

    @Override
    public List<A> answersIn(Move move) {
        return move.is(output) ? answers.apply(move.value(output)) : List.of();
    }

    @Override
    public boolean shows(Segment segment, Move move, int seat) {
        return false;
    }

    @Override
    public boolean isOver(Segment segment) {
        return segment.seats().allMatch(seat -> segment.hasPassed(seat) || !isOpen(segment, seat, output))
                || (tries > 1 && verify(segment).passed());
    }

    @Override
    public Verdict<A> verify(Segment segment) {
        var statements = Agreements.among(segment, seat -> answersOf(segment, seat), same);
        var agreeing = statements.stream()
                .filter(statement -> statement.answers().stream().anyMatch(Verdict.Checked::confirmed))
                .map(Verdict.Statement::seat)
                .toList();
        var inOrder = segment.moves(output)
                .map(Move::seat)
                .distinct()
                .filter(agreeing::contains)
                .toList();
        return new Verdict<>(inOrder, List.of(), statements);
    }

    private List<A> answersOf(Segment segment, int seat) {
        return segment.outputs(seat, output).stream()
                .flatMap(given -> answers.apply(given).stream())
                .toList();
    }
}
