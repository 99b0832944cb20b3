package hunch.analytics.opinion;

import hunch.analytics.text.Range;
import hunch.analytics.text.Words;
import java.util.List;
import java.util.Optional;

/**
 * A feature and a phrase that people have agreed belong together.
 *
 * @param names the feature's name, and then its synonyms
 * @param hint whether the phrase alone led people to the feature, and so implies it
 */
public record Agreed(List<String> names, String phrase, Polarity polarity, int people, boolean hint) {
    public String feature() {
        return names.getFirst();
    }

    /** From a phrase that people marked in a text. After a negation it does not mean what they said, so it gives no pair. */
    public static Optional<Agreed> marked(
            List<String> names, String text, Range phrase, Polarity polarity, int people) {
        var words = Words.of(text);
        return words.spanOf(phrase)
                .filter(span -> !words.isNegated(span))
                .map(_ -> new Agreed(names, phrase.in(text), polarity, people, false));
    }
}
