package hunch.analytics.learned;

import hunch.analytics.neural.BiLstm;
import hunch.analytics.neural.Parameter;
import hunch.analytics.neural.Parameters;
import hunch.analytics.neural.Tape;
import hunch.analytics.neural.Tensor;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Span;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Scores every short span as a feature and as an opinion phrase, and then pairs of the two, after Span-ASTE (Xu et
 * al. 2021). A pair's score supposes that its feature is one, so the same network serves when features are given.
 */
final class Network {
    /** The columns of a span's scores. */
    static final int FEATURE = 0;

    static final int PHRASE = 1;
    /** The columns of a pair's scores. A feature alone has them too, for its polarity. */
    static final int LINK = 0;

    static final int POLARITIES = 1;
    static final int VERDICTS = POLARITIES + Polarity.values().length;

    private static final int MOST_SPAN_WORDS = 10;
    private static final int MEMORY = 128;
    private static final int WIDTH = 2 * MEMORY;
    private static final int SPAN_WIDTH = 192;
    private static final int[] GAPS = {0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 40};
    private static final int STYLES = Style.values().length;
    private static final double INPUT_DROPOUT = 0.35;
    private static final double DROPOUT = 0.3;

    /** A phrase, and a feature unless that is implied, by their rows among some spans. */
    record Pair(int feature, int phrase) {
        static final int IMPLIED = -1;

        Optional<Span> featureAmong(List<Span> features) {
            return feature == IMPLIED ? Optional.empty() : Optional.of(features.get(feature));
        }

        /** Each phrase with each feature, and with none. */
        static List<Pair> all(int features, int phrases) {
            return IntStream.range(IMPLIED, features)
                    .boxed()
                    .flatMap(feature -> IntStream.range(0, phrases).mapToObj(phrase -> new Pair(feature, phrase)))
                    .toList();
        }
    }

    final Parameters parameters;
    private final Parameter ofVectors;
    private final Parameter ofTones;
    private final Parameter ofStyle;
    private final List<BiLstm> memories;
    private final Parameter ofFirstWord;
    private final Parameter ofLastWord;
    private final Parameter ofInnerWords;
    private final Parameter ofWidth;
    private final Parameter spanScores;
    private final Parameter featureScores;
    private final Parameter ofFeature;
    private final Parameter ofPhrase;
    private final Parameter featureKey;
    private final Parameter phraseKey;
    private final Parameter ofWordsBetween;
    private final Parameter ofGap;
    private final Parameter ofSentenceGap;
    private final Parameter pairScores;

    Network(long seed) {
        parameters = new Parameters(seed);
        ofVectors = parameters.layer(Encoder.WIDTH, WIDTH);
        ofTones = parameters.layer(Tone.WIDTH, WIDTH);
        ofStyle = parameters.table(STYLES, WIDTH);
        memories = List.of(new BiLstm(parameters, WIDTH, MEMORY), new BiLstm(parameters, WIDTH, MEMORY));
        ofFirstWord = parameters.layer(WIDTH, SPAN_WIDTH);
        ofLastWord = parameters.layer(WIDTH, SPAN_WIDTH);
        ofInnerWords = parameters.layer(WIDTH, SPAN_WIDTH);
        ofWidth = parameters.layer(STYLES * MOST_SPAN_WORDS, SPAN_WIDTH);
        spanScores = parameters.layer(2, SPAN_WIDTH);
        featureScores = parameters.layer(VERDICTS, SPAN_WIDTH);
        ofFeature = parameters.layer(SPAN_WIDTH, SPAN_WIDTH);
        ofPhrase = parameters.layer(SPAN_WIDTH, SPAN_WIDTH);
        featureKey = parameters.layer(SPAN_WIDTH, SPAN_WIDTH);
        phraseKey = parameters.layer(SPAN_WIDTH, SPAN_WIDTH);
        ofWordsBetween = parameters.layer(WIDTH, SPAN_WIDTH);
        ofGap = parameters.layer(2 * GAPS.length + 2, SPAN_WIDTH);
        ofSentenceGap = parameters.layer(STYLES * 4, SPAN_WIDTH);
        pairScores = parameters.layer(VERDICTS, SPAN_WIDTH);
    }

    /** One window, read in one style. */
    final class Reading {
        private final Tape tape;
        private final Window window;
        private final int style;
        private final Tensor words;
        private final Tensor asFirst;
        private final Tensor asLast;
        private final Tensor asInner;
        private final List<Span> candidates;
        private @Nullable Tensor spanScoresOnce;

        Reading(Tape tape, Window window, Style style) {
            this.tape = tape;
            this.window = window;
            this.style = style.ordinal();
            var read = tape.sum(window.size(), WIDTH)
                    .plus(tape.times(tape.dropout(window.vectors(), INPUT_DROPOUT), ofVectors))
                    .plus(tape.times(window.tones(), ofTones))
                    .plus(ofStyle, _ -> style.ordinal())
                    .total();
            Optional<Tensor> below = Optional.empty();
            for (var memory : memories) {
                var sum = tape.sum(window.size(), WIDTH).plus(memory.read(tape, tape.dropout(read, DROPOUT)));
                below.ifPresent(sum::plus);
                read = sum.total();
                below = Optional.of(read);
            }
            words = tape.dropout(read, DROPOUT);
            asFirst = tape.times(words, ofFirstWord);
            asLast = tape.times(words, ofLastWord);
            asInner = tape.times(words, ofInnerWords);
            candidates = window.spans(MOST_SPAN_WORDS);
        }

        /** Every span within a sentence that is short enough to be a feature or a phrase. */
        List<Span> candidates() {
            return candidates;
        }

        Style style() {
            return Style.values()[style];
        }

        /** A row for each candidate. */
        Tensor scoreSpans() {
            if (spanScoresOnce == null) {
                spanScoresOnce = tape.scores(vectorsOf(candidates), spanScores);
            }
            return spanScoresOnce;
        }

        /** The likeliest candidates by one column, best first, with their probabilities. */
        Map<Span, Double> likeliest(int column, double leastProbability) {
            var scores = scoreSpans();
            double least = Math.log(leastProbability / (1 - leastProbability));
            Map<Span, Double> best = new LinkedHashMap<>();
            IntStream.range(0, scores.rows())
                    .filter(row -> scores.at(row, column) >= least)
                    .boxed()
                    .sorted(Comparator.comparingDouble(row -> -scores.at(row, column)))
                    .limit(4 + window.size() / 4)
                    .forEach(row -> best.put(candidates.get(row), scores.probability(row, column)));
            return best;
        }

        Tensor scoreFeatures(List<Span> features) {
            return tape.scores(vectorsOf(features), featureScores);
        }

        Tensor scorePairs(List<Span> features, List<Span> phrases, List<Pair> pairs) {
            IntUnaryOperator feature = row -> pairs.get(row).feature();
            IntUnaryOperator phrase = row -> pairs.get(row).phrase();
            IntFunction<Span> phraseAt = row -> phrases.get(phrase.applyAsInt(row));
            IntFunction<Span> featureAt = row -> feature.applyAsInt(row) == Pair.IMPLIED
                    ? phraseAt.apply(row)
                    : features.get(feature.applyAsInt(row));
            var phraseVectors = vectorsOf(phrases);
            var sum = tape.sum(pairs.size(), SPAN_WIDTH)
                    .plus(tape.times(phraseVectors, ofPhrase), phrase)
                    .plus(
                            ofGap,
                            row -> feature.applyAsInt(row) == Pair.IMPLIED
                                    ? 0
                                    : gap(featureAt.apply(row), phraseAt.apply(row)))
                    .plus(
                            ofSentenceGap,
                            row -> 4 * style
                                    + (feature.applyAsInt(row) == Pair.IMPLIED
                                            ? 3
                                            : Math.min(
                                                    2,
                                                    Math.abs(window.sentenceOf(featureAt
                                                                    .apply(row)
                                                                    .from())
                                                            - window.sentenceOf(phraseAt.apply(row)
                                                                    .from())))));
            if (!features.isEmpty()) {
                var featureVectors = vectorsOf(features);
                sum.plus(tape.times(featureVectors, ofFeature), feature)
                        .plusProduct(
                                tape.times(featureVectors, featureKey),
                                feature,
                                tape.times(phraseVectors, phraseKey),
                                phrase)
                        .plusMean(
                                tape.times(words, ofWordsBetween),
                                row -> Math.min(
                                        featureAt.apply(row).to(),
                                        phraseAt.apply(row).to()),
                                row -> Math.max(
                                        featureAt.apply(row).from(),
                                        phraseAt.apply(row).from()));
            }
            return tape.scores(sum.rectified(), pairScores);
        }

        private Tensor vectorsOf(List<Span> spans) {
            return tape.sum(spans.size(), SPAN_WIDTH)
                    .plus(asFirst, row -> spans.get(row).from())
                    .plus(asLast, row -> spans.get(row).to() - 1)
                    .plusMean(
                            asInner,
                            row -> spans.get(row).from(),
                            row -> spans.get(row).to())
                    .plus(
                            ofWidth,
                            row -> style * MOST_SPAN_WORDS
                                    + Math.min(spans.get(row).width(), MOST_SPAN_WORDS)
                                    - 1)
                    .rectified();
        }
    }

    /** From 1: how far apart the two are, and which comes first. */
    private static int gap(Span feature, Span phrase) {
        if (feature.overlaps(phrase)) {
            return 1;
        }
        int found = Arrays.binarySearch(GAPS, Math.max(phrase.from() - feature.to(), feature.from() - phrase.to()));
        return 2 + 2 * (found >= 0 ? found : -found - 2) + (phrase.from() > feature.from() ? 1 : 0);
    }

    static List<Double> polarityShares(Tensor verdicts, int row) {
        return Arrays.stream(verdicts.probabilities(row, POLARITIES, VERDICTS))
                .boxed()
                .toList();
    }
}
