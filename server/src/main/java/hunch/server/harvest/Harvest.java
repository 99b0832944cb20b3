package hunch.server.harvest;

import hunch.analytics.feature.Feature;
import hunch.analytics.feature.FeatureIndex;
import hunch.analytics.summary.Summariser;
import hunch.analytics.text.WordNet;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.game.FeatureCard;
import hunch.server.game.Games;
import hunch.server.game.Passage;
import hunch.server.platform.Json;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * The harvest page: what people have agreed on, feature by feature, accepted or still short of support.
 *
 * @param features those with the most answers first
 */
public record Harvest(int passageThreshold, int hintThreshold, List<FeatureHarvest> features) {
    private static final int MOST_PASSAGES = 50;
    private static final int MOST_WORDS = 30;

    /**
     * All that is agreed about one feature.
     *
     * @param name empty for the opinions whose feature is only implied
     * @param accepted how many accepted opinions it has of each polarity
     * @param pending how many more are agreed on but short of support
     * @param passages the best supported
     */
    public record FeatureHarvest(
            Optional<String> name,
            Counts accepted,
            int pending,
            List<Word> words,
            List<Quote> passages,
            List<Clue> hints) {}

    public record Counts(int positive, int negative, int neutral) {}

    /** An opinion phrase, the passages that it was agreed in, and whether it is accepted in any. */
    public record Word(String text, Opinion.Polarity polarity, int passages, boolean accepted) {}

    public record Quote(String text, HarvestedOpinion opinion, boolean accepted, boolean gold) {}

    public record Clue(HarvestedHint hint, boolean accepted) {}

    static Harvest of(Handle handle, Study study, Games games, WordNet wordNet) {
        var hintGame = games.featureGuess().game();
        var cards = Problems.contents(handle, study.id(), hintGame.name()).stream()
                .map(content -> Json.read(content, FeatureCard.class).asFeature())
                .toList();
        var index = new FeatureIndex(cards, wordNet);
        var referee = Referee.of(handle, study.id());
        var quotes = referee.ballots(handle, OpinionMatch.GAME)
                .flatMap(Harvest::quotes)
                .collect(Collectors.groupingBy(quote -> quote.opinion()
                        .feature()
                        .map(marked -> index.named(marked.text())
                                .map(Feature::name)
                                .orElseGet(() -> Summariser.folded(marked.text())))));
        var hints = referee.ballots(handle, hintGame)
                .flatMap(ballot -> agreed(ballot)
                        .map(answer -> new Clue(
                                HarvestedHint.of(study, ballot, answer),
                                referee.acceptance(hintGame).admits(answer))))
                .collect(Collectors.groupingBy(clue -> Optional.of(clue.hint().feature())));
        ToIntFunction<Optional<String>> answers =
                name -> quotes.getOrDefault(name, List.of()).size()
                        + hints.getOrDefault(name, List.of()).size();
        var features = Stream.concat(quotes.keySet().stream(), hints.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingInt(answers).reversed().thenComparing(name -> name.orElse("")))
                .map(name -> feature(name, quotes.getOrDefault(name, List.of()), hints.getOrDefault(name, List.of())))
                .toList();
        return new Harvest(
                referee.acceptance(OpinionMatch.GAME).threshold(),
                referee.acceptance(hintGame).threshold(),
                features);
    }

    /** Those that anyone has had confirmed. */
    private static <A> Stream<Ballot.Weighed<A>> agreed(Ballot<A> ballot) {
        return ballot.accepted(new Acceptance(1, Optional.of(0.0))).stream();
    }

    private static Stream<Quote> quotes(Ballot<Opinion> ballot) {
        String text = Json.read(ballot.problem().content(), Passage.class).text();
        var acceptance = ballot.referee().acceptance(OpinionMatch.GAME);
        return agreed(ballot)
                .filter(answer -> !answer.answer().equals(Opinion.NONE))
                .map(answer -> new Quote(
                        text, HarvestedOpinion.of(answer, text, 0), acceptance.admits(answer), answer.gold()));
    }

    private static FeatureHarvest feature(Optional<String> name, List<Quote> quotes, List<Clue> hints) {
        var accepted = quotes.stream()
                .filter(Quote::accepted)
                .map(quote -> quote.opinion().polarity())
                .toList();
        var counts = new Counts(
                Collections.frequency(accepted, Opinion.Polarity.POSITIVE),
                Collections.frequency(accepted, Opinion.Polarity.NEGATIVE),
                Collections.frequency(accepted, Opinion.Polarity.NEUTRAL));
        var best = quotes.stream()
                .sorted(Comparator.comparingInt(quote -> -quote.opinion().support()))
                .limit(MOST_PASSAGES)
                .toList();
        return new FeatureHarvest(name, counts, quotes.size() - accepted.size(), words(quotes), best, hints);
    }

    private static List<Word> words(List<Quote> quotes) {
        Map<List<Object>, Word> words = new LinkedHashMap<>();
        for (var quote : quotes) {
            var opinion = quote.opinion();
            for (var marked : opinion.words()) {
                var word = new Word(Summariser.folded(marked.text()), opinion.polarity(), 1, quote.accepted());
                words.merge(
                        List.of(word.text(), word.polarity()),
                        word,
                        (seen, again) -> new Word(
                                seen.text(),
                                seen.polarity(),
                                seen.passages() + 1,
                                seen.accepted() || again.accepted()));
            }
        }
        return words.values().stream()
                .sorted(Comparator.comparing(Word::accepted)
                        .thenComparingInt(Word::passages)
                        .reversed())
                .limit(MOST_WORDS)
                .toList();
    }
}
