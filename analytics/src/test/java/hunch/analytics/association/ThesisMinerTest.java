package hunch.analytics.association;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.analytics.Samples;
import hunch.analytics.feature.Feature;
import hunch.analytics.opinion.Miner;
import hunch.analytics.opinion.Polarity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThesisMinerTest {
    private static final List<Feature> FEATURES = Stream.of("lens", "zoom", "flash", "noise", "quality", "strap")
            .map(name -> new Feature(name, List.of(), 1))
            .toList();

    @Test
    void aWordGoesToTheFeatureThatItIsMostRelevantTo() {
        var reviews = reviews("The lens is sharp.", "My lens is sharp.", "The strap is red.");
        String text = "The lens, by the strap, is sharp.";

        assertThat(wordsOf(miner(reviews, new Association(Relevance.DIST), Sentiment.FOA), text))
                .containsExactly("strap sharp");
        assertThat(wordsOf(miner(reviews, new Association(Relevance.COF), Sentiment.FOA), text))
                .containsExactly("lens sharp");
    }

    @Test
    void aRepeatedWordMovesOnToTheNextFeatureOnlyIfThatPassesTheThreshold() {
        var miner = miner(reviews("Nothing."), new Association(Relevance.DIST), Sentiment.FOA);
        String text = "A good lens, good for my zoom.";

        assertThat(wordsOf(miner, text)).containsExactly("lens good", "zoom good");
        assertThat(wordsOf(miner.at(0.4), text)).containsExactly("lens good");
    }

    @ParameterizedTest
    @CsvSource({
        "ALL, POSITIVE, NEGATIVE, NEUTRAL",
        "FOA, NEGATIVE, POSITIVE, POSITIVE",
        "FOA_STAR, NEGATIVE, NEGATIVE, NEUTRAL"
    })
    void theThreeFormsOfSentiment(Sentiment sentiment, Polarity outweighed, Polarity wordless, Polarity afterBut) {
        var miner = miner(reviews("Nothing."), new Association(Relevance.DIST, 0.3), sentiment);

        assertThat(polarityOfTheFirst(miner, "The flash is very poor, good excellent lens.", "flash", "lens"))
                .isEqualTo(outweighed);
        assertThat(polarityOfTheFirst(
                        miner,
                        "The good lens, the excellent zoom and a poor strap came in a bag.",
                        "bag",
                        "lens",
                        "zoom",
                        "strap"))
                .isEqualTo(wordless);
        assertThat(polarityOfTheFirst(miner, "The lens is good but then there is the strap.", "strap", "lens"))
                .isEqualTo(afterBut);
    }

    @Test
    void andKeepsAnOrientationWhileButAndNegationTurnIt() {
        var entries = lexicon(
                "The zoom is good and smooth.",
                "The zoom is smooth but noisy.",
                "The flash is excellent and not weak.");

        assertThat(entries)
                .extracting(Lexicon.Entry::word, Lexicon.Entry::orientation)
                .contains(tuple("smooth", 0.5), tuple("noisy", -1.0), tuple("weak", -1.0));
        assertThat(entries)
                .filteredOn(entry -> entry.word().equals("noisy"))
                .singleElement()
                .satisfies(entry -> assertThat(entry.reason()).contains("\"smooth\""));
    }

    @Test
    void oneWordGoesEachWayForDifferentFeatures() {
        assertThat(lexicon("The noise is low and good.", "The quality is low and poor."))
                .filteredOn(entry -> entry.word().equals("low"))
                .extracting(Lexicon.Entry::feature, Lexicon.Entry::orientation)
                .containsExactly(tuple("noise", 1.0), tuple("quality", -1.0));
    }

    @Test
    void wordNetAddsTheAntonymsOfWhatIsKnown() {
        assertThat(lexicon("The zoom is good and fast.", "This zoom is slow."))
                .filteredOn(entry -> entry.word().equals("slow"))
                .extracting(Lexicon.Entry::orientation, Lexicon.Entry::reason)
                .containsExactly(tuple(-1.0, "in WordNet, an antonym of \"fast\""));
    }

    @Test
    void withAMinersHelpNoConjunctionTurnsAPlainWordOrAddsOneThatJudgesNothing() {
        var entries = Lexicon.grow(
                        reviews("The zoom is good but nice.", "The zoom is good and digital.", "The noise is low."),
                        new Association(Relevance.LHR),
                        List.of(new Lexicon.Use("noise", "low", Polarity.POSITIVE, 2)))
                .entries();

        assertThat(entries)
                .extracting(Lexicon.Entry::word, Lexicon.Entry::orientation)
                .containsExactlyInAnyOrder(tuple("good", 1.0), tuple("nice", 1.0), tuple("low", 1.0));
    }

    private static Reviews reviews(String... texts) {
        return new Reviews(Samples.ENGLISH, Samples.sentences(texts), FEATURES, List.of());
    }

    private static List<Lexicon.Entry> lexicon(String... texts) {
        return Lexicon.grow(reviews(texts), new Association(Relevance.LHR)).entries();
    }

    private static ThesisMiner miner(Reviews reviews, Association association, Sentiment sentiment) {
        return new ThesisMiner(reviews, association, Lexicon.grow(reviews, association), sentiment);
    }

    private static List<String> wordsOf(Miner miner, String text) {
        return Samples.shown(text, miner.mine(text)).stream()
                .map(shown -> shown.replaceFirst(" [-+=]", ""))
                .toList();
    }

    private static Polarity polarityOfTheFirst(ThesisMiner miner, String text, String... features) {
        return miner.judge(
                        text,
                        Stream.of(features)
                                .map(name -> Samples.range(text, name))
                                .toList())
                .getFirst()
                .polarity();
    }
}
