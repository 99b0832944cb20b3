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
    private static final double LEAST_BEST_PHRASE = 0.1;

    private static final double LEAST_FURTHER_PHRASE = 0.4;
    /** What the feature alone counts for in its polarity, where a sure phrase counts 1. */
    private static final double WEIGHT_ALONE = 0.5;
    /** The training sets call far more features neutral than people who pick out the features worth judging do. */
    private static final double NEUTRAL_DISCOUNT = 0.35;

    /** The phrasal style reads "could be better" whole, so it is the better judge of polarity. */
    private static final double WEIGHT_PHRASAL = 2;

    private GivenFeature() {}

    /**
     * The words are those of the first reading. The polarity is that of all, since their mistakes differ. A feature
     * that no phrase judges is neutral, unless another polarity is more likely than not.
     */
    static Judgement judge(List<Network.Reading> readings, Window window, Words words, Range feature, Span span) {
        var candidates = readings.stream()
                .map(reading -> candidates(reading, window, span).stream()
                        .map(triplet -> Burdens.weigh(triplet, words))
                        .toList())
                .toList();
        double[] shares = new double[Polarity.values().length];
        for (int index = 0; index < readings.size(); index++) {
            var reading = readings.get(index);
            var alone = Network.polarityShares(reading.scoreFeatures(List.of(span)), 0);
            var phrases = candidates.get(index);
            double weight = (reading.style() == Style.PHRASAL ? WEIGHT_PHRASAL : 1)
                    / (WEIGHT_ALONE
                            + phrases.stream().mapToDouble(Triplet::link).sum());
            for (var polarity : Polarity.values()) {
                shares[polarity.ordinal()] += weight
                        * (WEIGHT_ALONE * alone.get(polarity.ordinal())
                                + phrases.stream()
                                        .mapToDouble(phrase -> phrase.link() * phrase.share(polarity))
                                        .sum());
            }
        }
        var phrases = Triplet.phrases(chosen(candidates.getFirst()), words);
        shares[Polarity.NEUTRAL.ordinal()] *= NEUTRAL_DISCOUNT;
        double total = Arrays.stream(shares).sum();
        var likeliest = Polarity.likeliest(each -> shares[each.ordinal()]);
        var polarity = !phrases.isEmpty() || shares[likeliest.ordinal()] > total / 2 ? likeliest : Polarity.NEUTRAL;
        return new Judgement(Optional.of(feature), phrases, polarity)
                .withConfidence(shares[polarity.ordinal()] / total);
    }

    /** Likeliest first. */
    private static List<Triplet> candidates(Network.Reading reading, Window window, Span feature) {
        var phrases = List.copyOf(reading.likeliest(Network.PHRASE, 0.001).keySet());
        return Triplet.withoutClashes(Triplet.all(reading, window, Map.of(feature, 1.0), phrases)
                .filter(triplet -> triplet.feature().isPresent()));
    }

    private static List<Triplet> chosen(List<Triplet> ranked) {
        return IntStream.range(0, ranked.size())
                .filter(rank -> ranked.get(rank).link() >= (rank == 0 ? LEAST_BEST_PHRASE : LEAST_FURTHER_PHRASE))
                .mapToObj(ranked::get)
                .toList();
    }
}
