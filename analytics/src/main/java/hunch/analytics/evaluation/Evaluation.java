package hunch.analytics.evaluation;

import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Miner;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import java.util.List;
import java.util.Optional;

/**
 * A miner's scores. Every span must have exactly the right ends.
 *
 * @param features named features that are judged, from bare text
 * @param words opinion phrases, from bare text
 * @param triplets feature, phrase and polarity together, from bare text
 * @param association opinion phrases of each named feature, when that is given
 * @param polarity of each pair of a named feature and a phrase, or of a feature with none, when the feature is given
 */
public record Evaluation(Score features, Score words, Score triplets, Score association, Score polarity) {
    private static final Evaluation NONE = new Evaluation(Score.NONE, Score.NONE, Score.NONE, Score.NONE, Score.NONE);

    private record Triplet(Optional<Range> feature, Range phrase, Polarity polarity) {
        List<Object> pair() {
            return List.of(feature, phrase);
        }
    }

    public static Evaluation of(Miner miner, List<AnnotatedText> texts) {
        return texts.parallelStream().map(text -> of(miner, text)).reduce(NONE, Evaluation::plus);
    }

    /** Only the score of triplets, for half the work. */
    public static Score ofTriplets(Miner miner, List<AnnotatedText> texts) {
        return texts.parallelStream()
                .map(text -> Score.of(triplets(miner.mine(text.text())).stream(), triplets(text.opinions()).stream()))
                .reduce(Score.NONE, Score::plus);
    }

    private static Evaluation of(Miner miner, AnnotatedText text) {
        var truth = triplets(text.opinions());
        var mined = triplets(miner.mine(text.text()));
        var named = text.opinions().stream()
                .filter(opinion -> opinion.feature().isPresent())
                .toList();
        var given = named.stream()
                .flatMap(opinion -> opinion.feature().stream())
                .distinct()
                .toList();
        var judged = given.isEmpty() ? List.<Judgement>of() : miner.judge(text.text(), given);
        var polarity = named.stream().map(opinion -> {
            int pairs = Math.max(1, opinion.words().size());
            return new Score(
                    judged.get(given.indexOf(opinion.feature().orElseThrow())).polarity() == opinion.polarity()
                            ? pairs
                            : 0,
                    pairs,
                    pairs);
        });
        return new Evaluation(
                Score.of(
                        mined.stream().flatMap(triplet -> triplet.feature().stream()),
                        truth.stream().flatMap(triplet -> triplet.feature().stream())),
                Score.of(mined.stream().map(Triplet::phrase), truth.stream().map(Triplet::phrase)),
                Score.of(mined.stream(), truth.stream()),
                Score.of(
                        triplets(judged).stream().map(Triplet::pair),
                        triplets(named).stream().map(Triplet::pair)),
                polarity.reduce(Score.NONE, Score::plus));
    }

    private static List<Triplet> triplets(List<Judgement> opinions) {
        return opinions.stream()
                .flatMap(opinion -> opinion.words().stream()
                        .map(phrase -> new Triplet(opinion.feature(), phrase, opinion.polarity())))
                .toList();
    }

    private Evaluation plus(Evaluation other) {
        return new Evaluation(
                features.plus(other.features),
                words.plus(other.words),
                triplets.plus(other.triplets),
                association.plus(other.association),
                polarity.plus(other.polarity));
    }
}
