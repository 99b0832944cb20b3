package hunch.server.mining;

import hunch.analytics.opinion.Agreed;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.summary.Summariser;
import hunch.analytics.text.Range;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Game;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.game.FeatureCard;
import hunch.server.game.Passage;
import hunch.server.interchange.Offsets;
import hunch.server.platform.Json;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.study.StudyRows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * A study's accepted answers, as the analytics take them.
 *
 * @param passages by problem
 * @param pairs those of both games
 */
public record Answers(Map<Long, Answered> passages, List<Agreed> pairs) {
    /** Ranges are in the passage's text. It is {@code settled} when no further answer is expected. */
    record Answered(String text, List<Supported> opinions, boolean settled) {}

    /** An opinion that is {@code verified} by players or as gold, or else only mined. */
    public record Supported(Judgement opinion, int support, boolean verified) {}

    static Answers of(Handle handle, long studyId, Game<Hint> hintGame) {
        var cards = Problems.contents(handle, studyId, hintGame.name()).stream()
                .map(content -> Json.read(content, FeatureCard.class).asFeature())
                .toList();
        Map<String, List<String>> synonyms = new HashMap<>();
        cards.forEach(card -> card.names().forEach(name -> synonyms.put(name, card.names())));

        Map<Long, Answered> passages = new LinkedHashMap<>();
        var referee = Referee.of(handle, studyId);
        answered(handle, referee, OpinionMatch.GAME)
                .forEach(ballot -> passages.put(ballot.problem().id(), answered(ballot)));
        var marked = passages.values().stream()
                .flatMap(passage ->
                        passage.opinions().stream().flatMap(supported -> pairs(passage.text(), supported, synonyms)));
        var hinted = answered(handle, referee, hintGame).flatMap(Answers::pairs);
        return new Answers(passages, Stream.concat(marked, hinted).toList());
    }

    /** The passages that are fit to learn from. */
    List<AnnotatedText> settled() {
        return passages.values().stream()
                .filter(Answered::settled)
                .map(passage -> new AnnotatedText(
                        passage.text(),
                        passage.opinions().stream().map(Supported::opinion).toList()))
                .toList();
    }

    /** A row's mined opinions, with the accepted answers in their place in each passage that has any. */
    List<Supported> over(StudyRows.Stored row, List<Judgement> mined) {
        var opinions = new ArrayList<>(
                mined.stream().map(opinion -> new Supported(opinion, 0, false)).toList());
        for (var placed : row.passages()) {
            var passage = passages.get(placed.problem());
            if (passage != null) {
                int start = row.text().offsetByCodePoints(0, placed.start());
                var range = new Range(start, start + passage.text().length());
                opinions.removeIf(other ->
                        !other.verified() && other.opinion().words().stream().anyMatch(range::overlaps));
                passage.opinions()
                        .forEach(accepted -> opinions.add(
                                new Supported(accepted.opinion().shiftedBy(start), accepted.support(), true)));
            }
        }
        opinions.sort(Comparator.comparingInt(supported -> supported.opinion().position()));
        return opinions;
    }

    private static <A> Stream<Ballot<A>> answered(Handle handle, Referee referee, Game<A> game) {
        return referee.ballots(handle, game)
                .filter(ballot -> ballot.problem().standing().accepted() > 0);
    }

    private static Answered answered(Ballot<Opinion> ballot) {
        String text = Json.read(ballot.problem().content(), Passage.class).text();
        var opinions = ballot.accepted().stream()
                .flatMap(accepted -> Offsets.judgements(Stream.of(accepted.answer()), text)
                        .map(opinion -> new Supported(
                                opinion.withConfidence(accepted.confidence()), accepted.support(), true)));
        return new Answered(
                text, opinions.toList(), !ballot.problem().standing().isOpen());
    }

    private static Stream<Agreed> pairs(String text, Supported supported, Map<String, List<String>> synonyms) {
        var opinion = supported.opinion();
        return opinion.feature().map(feature -> Summariser.folded(feature.in(text))).stream()
                .flatMap(name -> opinion.words().stream()
                        .flatMap(phrase -> Agreed.marked(
                                synonyms.getOrDefault(name, List.of(name)),
                                text,
                                phrase,
                                opinion.polarity(),
                                Math.max(1, supported.support()))
                                .stream()));
    }

    private static Stream<Agreed> pairs(Ballot<Hint> ballot) {
        var names = Json.read(ballot.problem().content(), FeatureCard.class)
                .asFeature()
                .names();
        return ballot.accepted().stream()
                .map(count -> new Agreed(
                        names,
                        count.answer().text(),
                        Polarity.valueOf(count.answer().frame().polarity().name()),
                        count.support(),
                        true));
    }
}
