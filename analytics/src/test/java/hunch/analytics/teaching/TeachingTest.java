package hunch.analytics.teaching;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.analytics.Samples;
import hunch.analytics.opinion.Agreed;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeachingTest {
    private final Teaching teaching = new Teaching(
            Samples.ENGLISH.wordNet(),
            List.of(
                    new Agreed(List.of("noise", "grain"), "low", Polarity.POSITIVE, 3, false),
                    new Agreed(List.of("lens"), "soft", Polarity.NEGATIVE, 2, true)));

    @Test
    void anAgreedPairTurnsAMinedOpinionRoundUnderAnyOfItsNames() {
        String text = "The grain is low, and the quality is low.";
        var quality = new Judgement(
                Optional.of(Samples.range(text, "quality")), List.of(new Range(37, 40)), Polarity.NEGATIVE);

        assertThat(Samples.shown(
                        text,
                        teaching.correct(
                                text, List.of(Samples.opinion(text, "grain", "low", Polarity.NEGATIVE), quality))))
                .containsExactly("grain + low", "quality - low");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Both lenses are rather soft.|lenses - soft",
                "A soft lens.|lens - soft",
                "The lens is not soft.|''",
                "The lens came with soft cloth.|''",
                "Nice lens, soft strap.|''"
            })
    void aMissedPairIsAddedOnlyWithinItsClauseAndNotAfterANegation(String text, String expected) {
        assertThat(String.join("", Samples.shown(text, teaching.correct(text, List.of()))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"very soft, lens", "too heavy, weight", "low, ''"})
    void aHintImpliesItsFeatureButAMarkedWordDoesNot(String words, String feature) {
        assertThat(teaching.impliedBy(words, Samples.opinion(words, "", words, Polarity.NEGATIVE))
                        .orElse(""))
                .isEqualTo(feature);
    }
}
