package hunch.analytics.learned;

import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A candidate opinion. Its spans count from the start of the text.
 *
 * @param link the probability that just this phrase judges just this feature
 * @param shares the probability of each polarity, if it does
 */
record Triplet(Optional<Span> feature, Span phrase, double link, List<Double> shares) {
    /** Each phrase with each feature, and with none. The features come with their probabilities. */
    static Stream<Triplet> all(Network.Reading reading, Window window, Map<Span, Double> features, List<Span> phrases) {
        if (phrases.isEmpty()) {
            return Stream.empty();
        }
        var named = List.copyOf(features.keySet());
        var pairs = Network.Pair.all(named.size(), phrases.size());
        var verdicts = reading.scorePairs(named, phrases, pairs);
        return IntStream.range(0, pairs.size()).mapToObj(row -> {
            var feature = pairs.get(row).featureAmong(named);
            return new Triplet(
                    feature.map(span -> span.shiftedBy(window.start())),
                    phrases.get(pairs.get(row).phrase()).shiftedBy(window.start()),
                    feature.map(features::get).orElse(1.0) * verdicts.probability(row, Network.LINK),
                    Network.polarityShares(verdicts, row));
        });
    }

    /** Likeliest first, each unless a likelier one rules it out. */
    static List<Triplet> withoutClashes(Stream<Triplet> candidates) {
        List<Triplet> kept = new ArrayList<>();
        candidates.sorted(Comparator.comparingDouble(Triplet::link).reversed()).forEachOrdered(candidate -> {
            if (kept.stream().noneMatch(candidate::clashesWith)) {
                kept.add(candidate);
            }
        });
        return kept;
    }

    static List<Range> phrases(List<Triplet> triplets, Words words) {
        return triplets.stream()
                .map(triplet -> words.rangeOf(triplet.phrase()))
                .sorted(Comparator.comparingInt(Range::start))
                .toList();
    }

    Polarity polarity() {
        return Polarity.likeliest(this::share);
    }

    double share(Polarity polarity) {
        return shares.get(polarity.ordinal());
    }

    double probability() {
        return link * share(polarity());
    }

    /** "Large and heavy" go the same way (Hatzivassiloglou and McKeown 1997), so the surer phrase sways the other. */
    Triplet swayedBy(List<Triplet> others, Words words) {
        var joined = others.stream()
                .filter(other -> other.equals(this)
                        || (other.feature.equals(feature)
                                && (isJoined(phrase, other.phrase, words) || isJoined(other.phrase, phrase, words))))
                .toList();
        return withShares(polarity ->
                joined.stream().mapToDouble(each -> each.share(polarity)).sum() / joined.size());
    }

    Triplet withShares(ToDoubleFunction<Polarity> share) {
        return new Triplet(
                feature,
                phrase,
                link,
                Arrays.stream(Polarity.values()).map(share::applyAsDouble).toList());
    }

    private static boolean isJoined(Span first, Span second, Words words) {
        return second.from() == first.to() + 1 && words.forms().get(first.to()).equals("and");
    }

    Triplet about(Span other) {
        return new Triplet(Optional.of(other), phrase, link, shares);
    }

    /** A phrase may judge several features, but only with the same ends, and then not also an implied one. */
    private boolean clashesWith(Triplet other) {
        boolean sameFeature =
                feature.isEmpty() || other.feature.isEmpty() || feature.get().overlaps(other.feature.get());
        boolean featureEndsDiffer =
                feature.isPresent() && other.feature.isPresent() && sameFeature && !feature.equals(other.feature);
        return featureEndsDiffer || (phrase.overlaps(other.phrase) && (sameFeature || !phrase.equals(other.phrase)));
    }
}
