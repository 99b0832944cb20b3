package hunch.engine.extraction;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * What one person said about one problem in one segment. A replay yields another vote by its author, which may
 * carry a confirmation that the first lacked. A vote with no claims is a skip.
 */
public record Vote<A>(long person, List<Claim<A>> claims) {
    /** An answer, with the other people who confirmed it. */
    public record Claim<A>(A answer, List<Long> confirmedBy) {}

    public boolean gives(A answer, BiPredicate<A, A> same) {
        return claims.stream().anyMatch(claim -> claim.answer().equals(answer) || same.test(answer, claim.answer()));
    }

    /** As if those people had confirmed nothing. */
    public Vote<A> disregarding(Predicate<Long> people) {
        return new Vote<>(
                person,
                claims.stream()
                        .map(claim -> new Claim<>(
                                claim.answer(),
                                claim.confirmedBy().stream()
                                        .filter(people.negate())
                                        .toList()))
                        .toList());
    }
}
