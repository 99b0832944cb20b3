package hunch.server.harvest;

import hunch.analytics.feature.Feature;
import hunch.analytics.feature.FeatureIndex;
import hunch.analytics.text.WordNet;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.game.FeatureCard;
import hunch.server.game.Games;
import hunch.server.game.Passage;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.problem.Votes;
import hunch.server.study.Study;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
            List<HarvestedHint> hints) {}

    public record Counts(int positive, int negative, int neutral) {}

    /** An opinion phrase, the passages that it was agreed in, and whether it is accepted in any. */
    public record Word(String text, Opinion.Polarity polarity, int passages, boolean accepted) {}

    public record Quote(String text, HarvestedOpinion opinion) {}

    static Harvest of(Handle handle, Study study, Games games, WordNet wordNet) {
        var hintGame = games.featureGuess().game();
        var cards = Problems.contents(handle, study.id(), hintGame.name()).stream()
                .map(content -> Json.read(content, FeatureCard.class).asFeature())
                .toList();
        var index = new FeatureIndex(cards, wordNet);
        var quotes = new PlayedProblems(study, OpinionMatch.GAME.name())
                .all(handle, problem -> quotes(handle, problem)).stream()
                        .collect(Collectors.groupingBy(quote -> quote.opinion()
                                .feature()
                                .map(marked -> index.named(marked.text())
                                        .map(Feature::name)
                                        .orElseGet(() -> folded(marked.text())))));
        var hints = new PlayedProblems(study, hintGame.name())
                .all(handle, problem -> HarvestedHint.of(handle, study, hintGame, problem, 1)).stream()
                        .collect(Collectors.groupingBy(hint -> Optional.of(hint.feature())));
        int threshold = OpinionMatch.GAME.extraction().threshold();
        ToIntFunction<Optional<String>> answers =
                name -> quotes.getOrDefault(name, List.of()).size()
                        + hints.getOrDefault(name, List.of()).size();
        var features = Stream.concat(quotes.keySet().stream(), hints.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingInt(answers).reversed().thenComparing(name -> name.orElse("")))
                .map(name -> feature(
                        name, quotes.getOrDefault(name, List.of()), hints.getOrDefault(name, List.of()), threshold))
                .toList();
        return new Harvest(threshold, hintGame.extraction().threshold(), features);
    }

    private static Stream<Quote> quotes(Handle handle, Problems.Stored problem) {
        String text = Json.read(problem.content(), Passage.class).text();
        var tally = Votes.tally(handle, OpinionMatch.GAME, problem.id());
        return tally.accepted(1).stream()
                .filter(count -> !count.answer().equals(Opinion.NONE))
                .map(count -> new Quote(text, HarvestedOpinion.of(tally, count, text, 0)));
    }

    private static FeatureHarvest feature(
            Optional<String> name, List<Quote> quotes, List<HarvestedHint> hints, int threshold) {
        var opinions = quotes.stream().map(Quote::opinion).toList();
        var accepted = opinions.stream()
                .filter(opinion -> opinion.support() >= threshold)
                .map(HarvestedOpinion::polarity)
                .toList();
        var counts = new Counts(
                Collections.frequency(accepted, Opinion.Polarity.POSITIVE),
                Collections.frequency(accepted, Opinion.Polarity.NEGATIVE),
                Collections.frequency(accepted, Opinion.Polarity.NEUTRAL));
        var best = quotes.stream()
                .sorted(Comparator.comparingInt(quote -> -quote.opinion().support()))
                .limit(MOST_PASSAGES)
                .toList();
        return new FeatureHarvest(
                name, counts, opinions.size() - accepted.size(), words(opinions, threshold), best, hints);
    }

    private static List<Word> words(List<HarvestedOpinion> opinions, int threshold) {
        Map<List<Object>, Word> words = new LinkedHashMap<>();
        for (var opinion : opinions) {
            for (var marked : opinion.words()) {
                var word = new Word(folded(marked.text()), opinion.polarity(), 1, opinion.support() >= threshold);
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

    private static String folded(String phrase) {
        return phrase.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    }
}
