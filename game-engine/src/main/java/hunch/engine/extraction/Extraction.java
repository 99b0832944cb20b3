package hunch.engine.extraction;

import hunch.engine.extraction.Tally.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * ANS = (ξ, τ): how votes are counted, and how much support an answer needs.
 *
 * @param threshold τ
 * @param answersWanted how many accepted answers settle a problem
 * @param same whether two answers count as one
 * @param consensus the one form in which a group of such answers is harvested
 * @param exhaustive whether a vote lists all that its author holds true, so that leaving an answer out speaks against it
 * @param exclusive whether a problem has one right answer, which its voters choose by majority
 */
public record Extraction<A>(
        int threshold,
        int answersWanted,
        BiPredicate<A, A> same,
        Function<List<A>, A> consensus,
        boolean exhaustive,
        boolean exclusive) {
    public static final int VOTE_LIMIT = 10;

    private record Given<A>(long person, A answer, boolean confirmed) {}

    public Extraction {
        if (threshold < 1 || answersWanted < 1) {
            throw new IllegalArgumentException("the threshold and the answers wanted must be at least 1");
        }
    }

    /** Accepts an answer once that many people have given exactly it. */
    public static <A> Extraction<A> atLeast(int threshold) {
        return new Extraction<>(threshold, 1, Objects::equals, Extraction::mostFrequent, true, false);
    }

    public Extraction<A> merging(BiPredicate<A, A> same, Function<List<A>, A> consensus) {
        return new Extraction<>(threshold, answersWanted, same, consensus, exhaustive, exclusive);
    }

    /** For problems with no end of right answers, of which this many are enough. */
    public Extraction<A> settledBy(int answers) {
        return new Extraction<>(threshold, answers, same, consensus, false, false);
    }

    /** For a choice among a few answers. Blind votes for one then confirm each other, wherever they were cast. */
    public Extraction<A> byMajority() {
        return new Extraction<>(threshold, 1, same, consensus, true, true);
    }

    /** The most frequent value; among equals, the first. */
    public static <T> T mostFrequent(List<T> values) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Table 4.1 for one problem, best-supported answer first. */
    public Tally<A> tally(List<Vote<A>> votes) {
        List<Given<A>> left = new ArrayList<>();
        for (var vote : votes) {
            vote.claims()
                    .forEach(claim -> left.add(new Given<>(
                            vote.person(),
                            claim.answer(),
                            claim.confirmedBy().stream().anyMatch(other -> other != vote.person()))));
        }
        int voters = people(left.stream());
        int everyone = (int) votes.stream().mapToLong(Vote::person).distinct().count();
        List<Count<A>> counts = new ArrayList<>();
        // Sameness need not be transitive, so each group forms around the most-given answer that is left.
        while (!left.isEmpty()) {
            A centre = mostFrequent(answersOncePerPerson(left));
            Predicate<Given<A>> belongs = given -> given.answer().equals(centre) || same.test(centre, given.answer());
            var group = left.stream().filter(belongs).toList();
            left.removeIf(belongs);
            int givers = people(group.stream());
            counts.add(new Count<>(
                    consensus.apply(answersOncePerPerson(group)),
                    givers,
                    exclusive && givers > 1 ? givers : people(group.stream().filter(Given::confirmed))));
        }
        counts.sort(Comparator.<Count<A>>comparingInt(Count::support)
                .thenComparingInt(Count::givers)
                .reversed());
        return new Tally<>(voters, everyone - voters, List.copyOf(counts));
    }

    /** By the plain count. */
    public Standing standing(Tally<A> tally) {
        return standing(tally, count -> count.support() >= threshold);
    }

    /** A problem is settled when it has its answers and no other answer looks likely to join them. */
    public Standing standing(Tally<A> tally, Predicate<Count<A>> isAccepted) {
        boolean contended = !exclusive
                && tally.counts().stream()
                        .anyMatch(count ->
                                !isAccepted.test(count) && count.givers() > 1 && count.givers() * 3 >= tally.voters());
        int votes = tally.voters() + tally.skippers();
        int accepted = (int) tally.counts().stream().filter(isAccepted).count();
        Standing.State state;
        if (votes >= VOTE_LIMIT) {
            state = accepted >= answersWanted ? Standing.State.SETTLED : Standing.State.SPLIT;
        } else {
            state = accepted >= answersWanted && !contended ? Standing.State.SETTLED : Standing.State.OPEN;
        }
        return tally.counts().stream()
                .findFirst()
                .map(best -> new Standing(votes, best.support(), best.givers(), accepted, state))
                .orElseGet(() -> new Standing(votes, 0, 0, 0, state));
    }

    private static <A> List<A> answersOncePerPerson(List<Given<A>> givens) {
        return givens.stream()
                .map(given -> Map.entry(given.person(), given.answer()))
                .distinct()
                .map(Map.Entry::getValue)
                .toList();
    }

    private static <A> int people(Stream<Given<A>> givens) {
        return (int) givens.mapToLong(Given::person).distinct().count();
    }
}
