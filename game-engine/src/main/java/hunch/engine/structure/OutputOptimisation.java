package hunch.engine.structure;

import hunch.engine.design.Structure;
import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Move;
import hunch.engine.model.Role;
import hunch.engine.model.Rules;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * All answer the same problem in rounds, and each round's outputs are the hints for the next. The last round
 * decides who wins. Only the first, blind round yields answers, since later ones are no longer independent.
 * With several roles, which may know different things, verification is asymmetric.
 */
public record OutputOptimisation<A>(
        List<Role> roles, Action<A> output, int rounds, BiPredicate<A, A> same, Goal<A> goal) implements Rules<A> {

    /** The winning condition on a seat's last output, given the others' last outputs. */
    public interface Goal<A> {
        boolean isMet(Data problem, A own, List<A> others);
    }

    public static <A> Rules<A> rules(
            List<Role> roles, Action<A> output, int rounds, BiPredicate<A, A> same, Goal<A> goal) {
        return new OutputOptimisation<>(
                roles.stream().map(role -> role.may(output)).toList(), output, rounds, same, goal);
    }

    @Override
    public Structure structure() {
        return Structure.OUTPUT_OPTIMISATION;
    }

    @Override
    public boolean isOpen(Segment segment, int seat, Action<?> action) {
        return segment.outputs(seat, output).size() == roundsFinished(segment) && !holds(segment, seat);
    }

    @Override
    public List<A> answersIn(Move move) {
        return move.is(output) ? List.of(move.value(output)) : List.of();
    }

    @Override
    public boolean shows(Segment segment, Move move, int seat) {
        var byItsSeat = segment.moves(output)
                .filter(other -> other.seat() == move.seat())
                .toList();
        // An equal move in the open round must not ride on its twin in a finished one.
        return byItsSeat.lastIndexOf(move) < roundsFinished(segment);
    }

    @Override
    public boolean isOver(Segment segment) {
        var blind = segment.seats()
                .boxed()
                .flatMap(seat -> segment.outputs(seat, output).stream().limit(1))
                .toList();
        int finished = roundsFinished(segment);
        // With nothing to settle, a further round would only be a wait.
        return finished >= rounds
                || (finished > 0 && blind.stream().allMatch(given -> same.test(blind.getFirst(), given)));
    }

    @Override
    public Verdict<A> verify(Segment segment) {
        Map<Integer, A> last = new LinkedHashMap<>();
        segment.moves(output).forEach(move -> last.put(move.seat(), move.value(output)));
        var solvers = last.entrySet().stream()
                .filter(own -> goal.isMet(
                        segment.problems().getFirst(),
                        own.getValue(),
                        last.entrySet().stream()
                                .filter(other -> !other.getKey().equals(own.getKey()))
                                .map(Map.Entry::getValue)
                                .toList()))
                .map(Map.Entry::getKey)
                .toList();
        var blind = Agreements.among(
                segment, seat -> segment.outputs(seat, output).stream().limit(1).toList(), same);
        return new Verdict<>(solvers, List.of(), blind);
    }

    private int roundsFinished(Segment segment) {
        return segment.seats()
                .filter(seat -> !segment.hasPassed(seat))
                .map(seat -> holds(segment, seat)
                        ? rounds
                        : segment.outputs(seat, output).size())
                .min()
                .orElse(rounds);
    }

    /** A recording cannot react, and the house does not, so each stays with its blind output. */
    private boolean holds(Segment segment, int seat) {
        return !segment.occupants().get(seat).isLive() && segment.did(seat, output);
    }
}
