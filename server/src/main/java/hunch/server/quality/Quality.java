package hunch.server.quality;

import hunch.analytics.English;
import hunch.analytics.agreement.Coefficients;
import hunch.engine.extraction.Standing;
import hunch.engine.extraction.Vote;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.game.BlindRule;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.game.Passage;
import hunch.server.platform.Json;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/**
 * What a researcher needs to defend a study's harvest of OpinionMatch. Spotted players are left out of all but the plain
 * count. docs/quality.md defines each figure.
 *
 * @param agreement the share of pairs of votes on a passage that would win a segment together
 * @param blind the same share for each rule that never reads, played against those votes; the best first
 * @param cuts what each τ would accept
 */
public record Quality(
        int tau,
        int players,
        int spotted,
        int votes,
        int units,
        Optional<Double> alpha,
        Optional<Double> kappa,
        Optional<Double> agreement,
        List<Blind> blind,
        List<Cut> cuts,
        Forecast forecast) {
    private static final int MOST_PASSAGES_PLAYED_BLIND = 2_000;

    public record Blind(BlindRule rule, double wins) {}

    /** At one τ, with high confidence and by the plain count. */
    public record Cut(int tau, Kept confident, Kept plain) {}

    /** Answers other than gold. Their estimated precision is their mean confidence. */
    public record Kept(int answers, Optional<Double> precision) {}

    public static Quality of(Handle handle, long studyId, English english) {
        var referee = Referee.of(handle, studyId);
        var gathered = new Gathered(english);
        referee.ballots(handle, OpinionMatch.GAME)
                .filter(ballot -> !ballot.problem().dropped())
                .forEach(gathered::add);
        int tau = referee.acceptance(OpinionMatch.GAME).threshold();
        referee.players().keySet().forEach(gathered.players::add);
        return new Quality(
                tau,
                gathered.players.size(),
                (int) gathered.players.stream().filter(referee::isSpotted).count(),
                gathered.votes,
                gathered.units.size(),
                rounded(Coefficients.alpha(gathered.units)),
                rounded(Coefficients.kappa(gathered.units)),
                mean(gathered.agreement),
                gathered.blind.entrySet().stream()
                        .flatMap(entry -> mean(entry.getValue()).map(wins -> new Blind(entry.getKey(), wins)).stream())
                        .sorted(Comparator.comparingDouble(Blind::wins).reversed())
                        .toList(),
                IntStream.rangeClosed(1, Referee.HIGHEST_THRESHOLD)
                        .mapToObj(each -> new Cut(
                                each, gathered.kept(Acceptance.confident(each)), gathered.kept(Acceptance.plain(each))))
                        .toList(),
                Forecast.of(Problems.totals(handle, studyId, OpinionMatch.GAME.name()), gathered.standings, tau));
    }

    private static Optional<Double> mean(DoubleSummaryStatistics values) {
        return values.getCount() == 0 ? Optional.empty() : Optional.of(Json.rounded(values.getAverage()));
    }

    private static Optional<Double> rounded(OptionalDouble value) {
        return value.stream().mapToObj(Json::rounded).findFirst();
    }

    private static final class Gathered {
        final English english;
        final Set<Long> players = new HashSet<>();
        final List<List<String>> units = new ArrayList<>();
        final List<Standing> standings = new ArrayList<>();
        final DoubleSummaryStatistics agreement = new DoubleSummaryStatistics();
        final Map<BlindRule, DoubleSummaryStatistics> blind = new EnumMap<>(BlindRule.class);
        final Map<Acceptance, DoubleSummaryStatistics> confidences = new HashMap<>();
        int votes;

        Gathered(English english) {
            this.english = english;
        }

        void add(Ballot<Opinion> ballot) {
            standings.add(ballot.problem().standing());
            ballot.votes().forEach(vote -> players.add(vote.person()));
            Set<Long> voters = new HashSet<>();
            var cast = ballot.trusted().stream()
                    .filter(vote -> !vote.claims().isEmpty() && voters.add(vote.person()))
                    .toList();
            votes += cast.size();
            if (cast.size() > 1) {
                Units.of(cast).forEach(unit -> units.add(unit.labels()));
            }
            for (int one = 0; one < cast.size(); one++) {
                var answers =
                        cast.get(one).claims().stream().map(Vote.Claim::answer).toList();
                cast.subList(0, one).forEach(other -> agreement.accept(wins(answers, other)));
            }
            if (standings.size() <= MOST_PASSAGES_PLAYED_BLIND) {
                playBlind(Json.read(ballot.problem().content(), Passage.class).text(), cast);
            }
            cut(ballot, Acceptance::confident);
            cut(ballot, Acceptance::plain);
        }

        Kept kept(Acceptance acceptance) {
            var kept = confidences.getOrDefault(acceptance, new DoubleSummaryStatistics());
            return new Kept((int) kept.getCount(), mean(kept));
        }

        private void playBlind(String text, List<Vote<Opinion>> cast) {
            var tokens = HostedOpinionMatch.tokens(english, text);
            for (var rule : BlindRule.values()) {
                var answers = rule.read(tokens).answers();
                cast.forEach(vote -> blind.computeIfAbsent(rule, _ -> new DoubleSummaryStatistics())
                        .accept(wins(answers, vote)));
            }
        }

        private void cut(Ballot<Opinion> ballot, IntFunction<Acceptance> at) {
            for (var answer : ballot.candidates(at.apply(1))) {
                IntStream.rangeClosed(1, Referee.HIGHEST_THRESHOLD)
                        .mapToObj(at)
                        .filter(acceptance -> !answer.gold() && acceptance.admits(answer))
                        .forEach(acceptance -> confidences
                                .computeIfAbsent(acceptance, _ -> new DoubleSummaryStatistics())
                                .accept(answer.confidence()));
            }
        }

        private static int wins(List<Opinion> answers, Vote<Opinion> partner) {
            return answers.stream().anyMatch(answer -> partner.gives(answer, Opinion::matches)) ? 1 : 0;
        }
    }
}
