package hunch.analytics.learned;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.analytics.Samples;
import hunch.analytics.opinion.Miner;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The sentences of the six categories are those of Chan (2009), section 3.3, and the next two are from chapter 6. */
class LearnedMinerTest {
    private static final Miner MINER = new LearnedMiner(Model.builtIn());

    @Test
    void category1EachWordHasItsOwnFeature() {
        assertThat(mine("The focus is correct and the picture is clear."))
                .containsExactly("focus + correct", "picture + clear");
    }

    @Test
    void category2AWordIsNotGivenToAFeatureThatItDoesNotJudge() {
        assertThat(judge("The picture quality is affected by the bright flash.", "picture quality"))
                .singleElement()
                .asString()
                .doesNotContain("bright");
    }

    @Test
    void category3AWordThatJudgesNoFeatureIsLeft() {
        assertThat(mine("The camera is easy to use even for young kids."))
                .anyMatch(opinion -> opinion.contains("+ easy"))
                .noneMatch(opinion -> opinion.contains("young"));
    }

    @Test
    void category4OneFeatureHasSeveralWords() {
        assertThat(judge("I like this great little camera.", "camera")).containsExactly("camera + like, great");
    }

    @Test
    void category5SeveralFeaturesShareAWord() {
        assertThat(mine("Excellent zoom lenses and flash!"))
                .containsExactly("zoom lenses + Excellent", "flash + Excellent");
    }

    @Test
    void category6AllOfThemAtOnce() {
        assertThat(mine("Except the large and heavy battery, everything like zoom lenses and flash are excellent!"))
                .containsExactly("battery - large, heavy", "zoom lenses + excellent", "flash + excellent");
    }

    @Test
    void aVerbIsAnOpinion() {
        assertThat(mine("I hate the user-interface.")).containsExactly("user-interface - hate");
    }

    @Test
    void itPointsToTheSentenceBefore() {
        assertThat(mine("This camera has 32 MB internal memory. It is too small for practical use."))
                .singleElement()
                .asString()
                .contains("memory - too small");
    }

    @Test
    void aPhraseCanJudgeWhatIsNotNamed() {
        assertThat(mine("It died in a week.")).singleElement().asString().startsWith("- died");
    }

    @Test
    void negationTurnsAnOpinion() {
        assertThat(judge("The screen is not bright.", "screen"))
                .singleElement()
                .asString()
                .startsWith("screen -");
        assertThat(judge("The screen is bright.", "screen")).containsExactly("screen + bright");
    }

    @Test
    void lessIsBetterForSomeFeatures() {
        assertThat(mine("The price is high.")).containsExactly("price - high");
        assertThat(mine("The quality is high.")).containsExactly("quality + high");
        assertThat(judge("The noise is not high.", "noise"))
                .singleElement()
                .asString()
                .startsWith("noise +");
    }

    @Test
    void givenFeaturesGetOneOpinionEachInTheirOrderJudgedOrNot() {
        assertThat(judge("The zoom is great but the flash is weak.", "flash", "zoom", "flash"))
                .containsExactly("flash - weak", "zoom + great", "flash - weak");
        assertThat(judge("I ordered the battery on Tuesday.", "battery"))
                .singleElement()
                .asString()
                .matches("battery [=+-]");
    }

    @Test
    void rawAndTokenisedTextReadAlike() {
        assertThat(mine("I don't like the keys, but it's got a great screen!"))
                .map(opinion -> opinion.replace(" ", ""))
                .isNotEmpty()
                .isEqualTo(mine("i do n't like the keys , but it 's got a great screen !").stream()
                        .map(opinion -> opinion.replace(" ", ""))
                        .toList());
    }

    @Test
    void oddTextsGiveOpinionsThatLieWithinThem() {
        var random = new Random(1);
        var units = List.of(
                "great ", "zoom", " ", "\n", "n't", ". It ", "\u0301", "😍", "👩‍👩‍👧", "電池", "\u200b", "1,", "'");
        var generated = Stream.generate(() -> random.ints(random.nextInt(15), 0, units.size())
                        .mapToObj(units::get)
                        .collect(Collectors.joining()))
                .limit(150);

        Stream.concat(Stream.of("", "x".repeat(100_000), "great zoom ".repeat(300)), generated)
                .forEach(text -> assertThat(MINER.mine(text)).as(text).allSatisfy(opinion -> {
                    assertThat(opinion.ranges())
                            .allMatch(range ->
                                    0 <= range.start() && range.start() < range.end() && range.end() <= text.length());
                    assertThat(opinion.confidence().orElseThrow()).isBetween(0.0, 1.0);
                }));
    }

    private static List<String> mine(String text) {
        return Samples.shown(text, MINER.mine(text));
    }

    private static List<String> judge(String text, String... features) {
        return Samples.shown(
                text,
                MINER.judge(
                        text,
                        Arrays.stream(features)
                                .map(feature -> Samples.range(text, feature))
                                .toList()));
    }
}
