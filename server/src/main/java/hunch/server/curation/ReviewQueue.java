package hunch.server.curation;

import hunch.analytics.English;
import hunch.engine.extraction.Standing;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.annotation.Annotations;
import hunch.server.game.Games;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.game.Passage;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Reports;
import hunch.server.study.Study;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * The problems that wait for a researcher: those that players reported, and then the passages that stayed split.
 *
 * @param first the start of the queue
 */
public record ReviewQueue(int waiting, List<Dispute> first) {
    private static final int SHOWN = 20;

    /** A feature has no {@code passage}. */
    public record Dispute(
            String id, String game, String text, List<Reports.Reason> reports, Optional<Disputed> passage) {}

    /** {@code voters} counts those who skipped it too. */
    public record Disputed(String before, List<Span> tokens, int voters, List<Proposal> proposals) {}

    public record Proposal(Opinion opinion, int givers, double confidence) {}

    /** {@code opinions} go with {@code gold}, where none means that the passage holds no opinion. */
    public record Decision(Ruling ruling, Optional<List<Opinion>> opinions) {}

    public enum Ruling {
        GOLD,
        DROP,
        /** Dismisses the reports, and puts a dropped problem back. */
        KEEP
    }

    static ReviewQueue of(Handle handle, Study study, Games games, English english) {
        var reports = Reports.all(handle, study.id());
        var reported = Problems.withIds(handle, reports.keySet());
        String passages = OpinionMatch.GAME.name();
        var first = Stream.concat(
                        reported.stream()
                                .sorted(Comparator.comparingInt(
                                        problem -> -reports.getOrDefault(problem.id(), List.of())
                                                .size())),
                        Problems.split(handle, study.id(), passages, SHOWN).stream())
                .distinct()
                .limit(SHOWN);
        long alsoSplit = reported.stream()
                .filter(problem ->
                        problem.game().equals(passages) && problem.standing().state() == Standing.State.SPLIT)
                .count();
        var referee = Referee.of(handle, study.id());
        return new ReviewQueue(
                reports.size() + Problems.totals(handle, study.id(), passages).split() - (int) alsoSplit,
                first.map(problem -> new Dispute(
                                Ids.text(problem.id()),
                                problem.game(),
                                games.named(problem.game()).text(problem.content()),
                                reports.getOrDefault(problem.id(), List.of()),
                                problem.game().equals(passages)
                                        ? Optional.of(disputed(
                                                referee.ballots(handle, OpinionMatch.GAME, List.of(problem))
                                                        .getFirst(),
                                                english))
                                        : Optional.empty()))
                        .toList());
    }

    static Standing decide(Handle handle, Study study, Games games, String id, Decision decision) {
        var problem = Problems.named(handle, study.id(), id);
        if (decision.ruling() == Ruling.GOLD) {
            if (!problem.game().equals(OpinionMatch.GAME.name())
                    || decision.opinions().isEmpty()) {
                throw Rejection.badInput("Gold is a list of opinions, for a passage.");
            }
            var opinions = decision.opinions().get();
            Annotations.flaw(games.opinionMatch().text(problem.content()), opinions)
                    .ifPresent(flaw -> {
                        throw Rejection.badInput("These opinions cannot be gold: " + flaw + ".");
                    });
            Problems.setGold(handle, Map.of(problem.id(), new Reading(opinions).answers()));
        } else {
            Problems.setDropped(handle, problem.id(), decision.ruling() == Ruling.DROP);
        }
        Reports.clear(handle, study.id(), problem.id());
        return Referee.of(handle, study.id())
                .recount(handle, games.named(problem.game()).game(), problem.id());
    }

    private static Disputed disputed(Ballot<Opinion> ballot, English english) {
        var passage = Json.read(ballot.problem().content(), Passage.class);
        return new Disputed(
                passage.before(),
                HostedOpinionMatch.tokens(english, passage.text()),
                ballot.problem().standing().votes(),
                ballot.candidates(Acceptance.confident(1)).stream()
                        .map(answer -> new Proposal(answer.answer(), answer.givers(), answer.confidence()))
                        .toList());
    }
}
