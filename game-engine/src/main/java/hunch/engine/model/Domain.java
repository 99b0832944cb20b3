package hunch.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * SGPD = (E, F, G, C). The problems E are dealt from outside the engine, as data of one media type.
 *
 * @param answers F
 * @param correctness G
 * @param constraints C
 * @param revealed the attributes of a problem that everyone sees once its segment is over
 */
public record Domain<A>(
        MediaType mediaType,
        Class<A> answers,
        Correctness<A> correctness,
        List<Constraint<A>> constraints,
        List<Attribute<?>> revealed) {

    /** How right an answer is by what was known before the players spoke, from 0 to 1. */
    public interface Correctness<A> {
        double of(Data problem, A answer);
    }

    /** A rule on the values to collect. {@code earlier} holds the same player's other answers in the segment. */
    public interface Constraint<A> {
        Optional<Refusal> check(Data problem, A answer, List<A> earlier);
    }

    /** A domain where any answer is allowed and nothing is known beforehand. */
    public static <A> Domain<A> of(MediaType mediaType, Class<A> answers) {
        return new Domain<>(mediaType, answers, (_, _) -> 0, List.of(), List.of());
    }

    public Domain<A> judgedBy(Correctness<A> correctness) {
        return new Domain<>(mediaType, answers, correctness, constraints, revealed);
    }

    public Domain<A> constrainedBy(Constraint<A> constraint) {
        var all = Stream.concat(constraints.stream(), Stream.of(constraint)).toList();
        return new Domain<>(mediaType, answers, correctness, all, revealed);
    }

    public Domain<A> revealing(Attribute<?>... attributes) {
        return new Domain<>(mediaType, answers, correctness, constraints, List.of(attributes));
    }

    /** Those of the answers that one player could give, in this order. */
    public List<A> allowed(Data problem, List<A> answers) {
        List<A> allowed = new ArrayList<>();
        for (A answer : answers) {
            if (check(problem, answer, allowed).isEmpty()) {
                allowed.add(answer);
            }
        }
        return List.copyOf(allowed);
    }

    public Optional<Refusal> check(Data problem, A answer, List<A> earlier) {
        return constraints.stream()
                .flatMap(constraint -> constraint.check(problem, answer, earlier).stream())
                .findFirst();
    }
}
