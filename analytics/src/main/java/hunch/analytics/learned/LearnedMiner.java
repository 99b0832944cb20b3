package hunch.analytics.learned;

import hunch.analytics.neural.Tape;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Miner;
import hunch.analytics.text.Range;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mines with a trained model. */
public final class LearnedMiner implements Miner {
    /** A triplet is reported from this probability, at which F1 is best. */
    private static final double LEAST_PROBABILITY = 0.32;

    private static final double LEAST_FEATURE = 0.15;
    private static final double LEAST_PHRASE = 0.01;

    /** The network's odds times this are how often a triplet is exactly right, on the texts kept back for tuning. */
    private static final double OVERCONFIDENCE = 0.6;

    private final Model model;

    public LearnedMiner(Model model) {
        this.model = model;
    }

    @Override
    public List<Judgement> mine(String text) {
        var words = Words.of(text);
        var style = styleFor(words);
        List<Triplet> triplets = new ArrayList<>();
        Window.over(words, style, model.tone).forEach(window -> {
            var own = triplets(window, style);
            // The terse style knows no implied features, so it has nothing to say of "Died in a week".
            var found = own.isEmpty() && style == Style.TERSE && model.style.isEmpty()
                    ? triplets(window, Style.PHRASAL)
                    : own;
            found.forEach(triplet -> triplets.add(Burdens.weigh(
                    Pronouns.resolve(triplet.swayedBy(found, words), found, model.network, window, words), words)));
        });
        return triplets.stream()
                .collect(Collectors.groupingBy(
                        triplet -> List.of(
                                triplet.feature().orElse(triplet.phrase()),
                                triplet.feature().isPresent(),
                                triplet.polarity()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(group -> new Judgement(
                        group.getFirst().feature().map(words::rangeOf),
                        Triplet.phrases(group, words),
                        group.getFirst().polarity(),
                        group.stream().mapToDouble(LearnedMiner::confidence).average()))
                .sorted(Comparator.comparingInt(Judgement::position))
                .toList();
    }

    @Override
    public List<Judgement> judge(String text, List<Range> features) {
        var words = Words.of(text);
        var styles = model.style
                .map(List::of)
                .orElseGet(() -> Stream.of(styleFor(words), Style.TERSE, Style.PHRASAL)
                        .distinct()
                        .toList());
        Map<Range, Judgement> judged = new HashMap<>();
        Window.over(words, styleFor(words), model.tone).forEach(window -> {
            var readings = styles.stream()
                    .map(style -> model.network.new Reading(Tape.running(), window, style))
                    .toList();
            for (var feature : features) {
                words.spanOf(feature)
                        .map(span -> span.shiftedBy(-window.start()))
                        .filter(window::owns)
                        .map(span -> new Span(span.from(), Math.min(span.to(), window.size())))
                        .ifPresent(span -> judged.computeIfAbsent(
                                feature, _ -> GivenFeature.judge(readings, window, words, feature, span)));
            }
        });
        return features.stream()
                .map(feature -> judged.getOrDefault(feature, Judgement.none(feature)))
                .toList();
    }

    private Style styleFor(Words words) {
        return model.style.orElse(words.sentences().size() == 1 ? Style.TERSE : Style.PHRASAL);
    }

    private List<Triplet> triplets(Window window, Style style) {
        var reading = model.network.new Reading(Tape.running(), window, style);
        var phrases =
                List.copyOf(reading.likeliest(Network.PHRASE, LEAST_PHRASE).keySet());
        return Triplet.withoutClashes(Triplet.all(
                        reading, window, reading.likeliest(Network.FEATURE, LEAST_FEATURE), phrases)
                .filter(triplet -> triplet.probability() >= LEAST_PROBABILITY
                        && window.owns(triplet.phrase().shiftedBy(-window.start()))));
    }

    private static double confidence(Triplet triplet) {
        double odds = triplet.probability() * OVERCONFIDENCE;
        return odds / (odds + 1 - triplet.probability());
    }
}
