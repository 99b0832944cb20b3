package hunch.analytics.learned;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Judges a feature that is known to be one. */
final class GivenFeature {
    /** A feature is judged by its best phrase, unless even that is less likely than this. */
    private static final double LEAST_BEST_PHRASE = 0.05;

    private static final double LEAST_FURTHER_PHRASE = 0.4;
    /** What the feature alone counts for in its polarity, where a sure phrase counts 1. */
    private static final double WEIGHT_ALONE = 0.15;
    /** The training sets call far more features neutral than people who pick out the features worth judging do. */
    private static final double NEUTRAL_DISCOUNT = 0.5;

    private GivenFeature() {}

    /** The words are those of the first reading. The polarity is that of all, since their mistakes differ. */
    static Judgement judge(List<Network.Reading> readings, Window window, Words words, Range feature, Span span) {
        var chosen =
                readings.stream().map(reading -> phrases(reading, window, span)).toList();
        double[] shares = new double[Polarity.values().length];
        for (int index = 0; index < readings.size(); index++) {
            var alone = Network.polarityShares(readings.get(index).scoreFeatures(List.of(span)), 0);
            var phrases = chosen.get(index);
            double weight =
                    WEIGHT_ALONE + phrases.stream().mapToDouble(Triplet::link).sum();
            for (var polarity : Polarity.values()) {
                shares[polarity.ordinal()] += (polarity == Polarity.NEUTRAL ? NEUTRAL_DISCOUNT : 1)
                        * (WEIGHT_ALONE * alone.get(polarity.ordinal())
                                + phrases.stream()
                                        .mapToDouble(phrase -> phrase.link() * phrase.share(polarity))
                                        .sum())
                        / weight;
            }
        }
        var polarity = Polarity.likeliest(each -> shares[each.ordinal()]);
        return new Judgement(Optional.of(feature), Triplet.phrases(chosen.getFirst(), words), polarity)
                .withConfidence(
                        shares[polarity.ordinal()] / Arrays.stream(shares).sum());
    }

    private static List<Triplet> phrases(Network.Reading reading, Window window, Span feature) {
        var candidates = List.copyOf(reading.likeliest(Network.PHRASE, 0.001).keySet());
        var ranked = Triplet.withoutClashes(Triplet.all(reading, window, Map.of(feature, 1.0), candidates)
                .filter(triplet -> triplet.feature().isPresent() && triplet.link() >= LEAST_BEST_PHRASE));
        return IntStream.range(0, ranked.size())
                .filter(rank -> rank == 0 || ranked.get(rank).link() >= LEAST_FURTHER_PHRASE)
                .mapToObj(ranked::get)
                .toList();
    }
}
