package hunch.analytics.learned;

import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/** Of some features, less is better. The training sets have too few to outweigh all their "high quality". */
final class Burdens {
    private static final Pattern BURDEN =
            Pattern.compile("(price|pricing|cost|fee|noise|wait|delay|lag|latency|distortion|consumption)s?");
    private static final Pattern MORE = Pattern.compile("(high|long|steep)(er|est)?");
    private static final Pattern LESS = Pattern.compile("(low|short)(er|est)?");

    /** The rule's share in a polarity that it applies to. */
    private static final double WEIGHT = 0.9;

    private Burdens() {}

    static Triplet weigh(Triplet triplet, Words words) {
        return triplet.feature()
                .filter(feature ->
                        BURDEN.matcher(words.forms().get(feature.to() - 1)).matches())
                .flatMap(_ -> polarity(triplet.phrase(), words))
                .map(polarity -> triplet.withShares(
                        each -> (1 - WEIGHT) * triplet.share(each) + (each == polarity ? WEIGHT : 0)))
                .orElse(triplet);
    }

    private static Optional<Polarity> polarity(Span phrase, Words words) {
        for (int word = phrase.from(); word < phrase.to(); word++) {
            String form = words.forms().get(word);
            boolean more = MORE.matcher(form).matches();
            if (more || LESS.matcher(form).matches()) {
                return Optional.of(
                        more == words.isNegated(new Span(word, word + 1)) ? Polarity.POSITIVE : Polarity.NEGATIVE);
            }
        }
        return Optional.empty();
    }
}
