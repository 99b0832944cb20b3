package hunch.analytics.learned;

import hunch.analytics.neural.Tape;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Points "It is too small" at the feature that the sentence before brought up, where that is plain. */
final class Pronouns {
    private static final Set<String> OPENERS = Set.of("but", "and", "however", "unfortunately", "sadly", "also", ",");
    private static final Set<String> PRONOUNS = Set.of("it", "they");
    /** What comes before a feature that is being brought up. Elsewhere, "it" more often means the product. */
    private static final Pattern INTRODUCTION =
            Pattern.compile("(.* )?the|(?!(i|we) ).*\\b(has|includes|(comes|came) with|there is)( \\w+){0,3}");

    private static final int MOST_WORDS_BEFORE = 16;
    private static final double LEAST_FEATURE = 0.15;

    private Pronouns() {}

    /** {@code found} holds all the triplets of the window. */
    static Triplet resolve(Triplet triplet, List<Triplet> found, Network network, Window window, Words words) {
        int sentence = words.sentenceOf(triplet.phrase().from());
        if (triplet.feature().isPresent() || sentence == 0) {
            return triplet;
        }
        var before = words.sentences().get(sentence - 1);
        var inWindow = before.shiftedBy(-window.start());
        String pronoun = opening(words, words.sentences().get(sentence));
        if (!PRONOUNS.contains(pronoun) || !window.holds(inWindow) || before.width() > MOST_WORDS_BEFORE) {
            return triplet;
        }
        // The terse style marks features whether or not they are judged.
        return network.new Reading(Tape.running(), window.part(inWindow), Style.TERSE)
                .likeliest(Network.FEATURE, LEAST_FEATURE).keySet().stream()
                        .map(span -> span.shiftedBy(before.from()))
                        .filter(feature -> INTRODUCTION
                                .matcher(String.join(" ", words.formsOf(new Span(before.from(), feature.from()))))
                                .matches())
                        .filter(feature ->
                                words.forms().get(feature.to() - 1).matches(".*(?<!s|len)s") == pronoun.equals("they"))
                        // A sentence that judges something other than its subject has had its say on that.
                        .filter(feature -> feature.from() == before.from() + 1
                                || found.stream().noneMatch(other -> before.overlaps(other.phrase())))
                        .findFirst()
                        .map(triplet::about)
                        .orElse(triplet);
    }

    private static String opening(Words words, Span sentence) {
        return words.formsOf(sentence).stream()
                .dropWhile(OPENERS::contains)
                .findFirst()
                .orElse("");
    }
}
