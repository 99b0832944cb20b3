package hunch.server.problem;

import hunch.engine.extraction.Standing;
import hunch.engine.extraction.Tally;
import hunch.engine.extraction.Vote;
import hunch.engine.model.Game;
import hunch.server.platform.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One problem with the votes that count for it, and what they come to under a study's referee. */
public record Ballot<A>(Game<A> game, Referee referee, Problems.Stored problem, List<Vote<A>> votes) {
    /** More than two newcomers can give. */
    private static final double SURE = 0.98;

    /** An answer, with the probability that it is right. A gold one is the researcher's, and needs no support. */
    public record Weighed<A>(A answer, int givers, int support, double confidence, boolean gold) {}

    public List<Weighed<A>> accepted() {
        return accepted(referee.acceptance(game));
    }

    public List<Weighed<A>> accepted(Acceptance acceptance) {
        return candidates(acceptance).stream()
                .filter(answer -> admits(acceptance, answer))
                .toList();
    }

    /** All that could be accepted in that way, best supported first. */
    public List<Weighed<A>> candidates(Acceptance acceptance) {
        if (problem.dropped()) {
            return List.of();
        }
        return gold().map(answers -> answers.stream()
                        .map(answer -> new Weighed<>(answer, 0, 0, 1, true))
                        .toList())
                .orElseGet(() -> tally(acceptance.leastConfidence().isPresent() ? trusted() : votes).counts().stream()
                        .map(this::weigh)
                        .toList());
    }

    public Optional<List<A>> gold() {
        return problem.gold().map(json -> Json.readList(json, game.domain().answers()));
    }

    public Standing standing() {
        if (problem.dropped()) {
            return new Standing(0, 0, 0, 0, Standing.State.DROPPED);
        }
        var acceptance = referee.acceptance(game);
        return gold().map(answers -> new Standing(0, 0, 0, answers.size(), Standing.State.GOLD))
                .orElseGet(() ->
                        game.extraction().standing(tally(trusted()), count -> admits(acceptance, weigh(count))));
    }

    /** The votes of those who are not spotted, with only their confirmations. */
    public List<Vote<A>> trusted() {
        return votes.stream()
                .filter(vote -> !referee.isSpotted(vote.person()))
                .map(vote -> vote.disregarding(referee::isSpotted))
                .toList();
    }

    /** Where there is one right answer, it takes a majority, or sooner the one voice of people who have proved reliable. */
    private boolean admits(Acceptance acceptance, Weighed<A> answer) {
        if (!game.extraction().exclusive() || answer.gold()) {
            return acceptance.admits(answer);
        }
        boolean weighed = acceptance.leastConfidence().isPresent();
        int voters = tally(weighed ? trusted() : votes).voters();
        return 2 * answer.givers() > voters
                && (answer.support() >= acceptance.threshold()
                        || (weighed && answer.support() == voters && answer.confidence() >= SURE));
    }

    private Tally<A> tally(List<Vote<A>> counted) {
        return game.extraction().tally(counted);
    }

    /** Bayes's rule from even odds, with each person as one witness. */
    private Weighed<A> weigh(Tally.Count<A> count) {
        var extraction = game.extraction();
        Map<Long, Boolean> gave = new HashMap<>();
        votes.stream()
                .filter(vote -> !vote.claims().isEmpty())
                .forEach(vote ->
                        gave.merge(vote.person(), vote.gives(count.answer(), extraction.same()), Boolean::logicalOr));
        double evidence = gave.entrySet().stream()
                .filter(witness -> witness.getValue() || extraction.exhaustive())
                .mapToDouble(witness -> referee.reliability(witness.getKey()).evidence(witness.getValue()))
                .sum();
        return new Weighed<>(
                count.answer(), count.givers(), count.support(), Json.rounded(1 / (1 + Math.exp(-evidence))), false);
    }
}
