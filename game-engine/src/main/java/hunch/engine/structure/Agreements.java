package hunch.engine.structure;

import hunch.engine.model.Segment;
import hunch.engine.model.Verdict.Checked;
import hunch.engine.model.Verdict.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;

/** Finds which seats gave the same answers to one problem. */
final class Agreements {
    private Agreements() {}

    /** A statement for each seat that moved, with each answer confirmed by the other seats that gave it. */
    static <A> List<Statement<A>> among(Segment segment, IntFunction<List<A>> answersOf, BiPredicate<A, A> same) {
        var answers = segment.seats().mapToObj(answersOf).toList();
        List<Statement<A>> statements = new ArrayList<>();
        for (int seat : segment.seats().filter(segment::hasMoved).toArray()) {
            var checked = answers.get(seat).stream()
                    .map(answer -> new Checked<>(
                            answer,
                            segment.seats()
                                    .filter(other -> other != seat)
                                    .filter(other ->
                                            answers.get(other).stream().anyMatch(theirs -> same.test(answer, theirs)))
                                    .boxed()
                                    .toList()))
                    .toList();
            statements.add(new Statement<>(seat, 0, checked));
        }
        return List.copyOf(statements);
    }
}
