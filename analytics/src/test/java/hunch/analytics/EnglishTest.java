package hunch.analytics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.analytics.feature.Feature;
import hunch.analytics.opinion.MinedOpinion;
import hunch.analytics.text.SentenceSplitter;
import hunch.analytics.text.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishTest {
    private static final English ENGLISH = English.load();

    @Test
    void sentencesKeepTheirPlaceInTextWithOddSpacing() {
        String text = "  The zoom is great.\tThe flash  is weak!\r\nPros\nIt runs over\nthe line.";

        assertThat(ENGLISH.splitter().split(text))
                .extracting(range -> range.in(text))
                .containsExactly("The zoom is great.", "The flash  is weak!", "Pros", "It runs over\nthe line.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"word ", "x", "👩‍👩‍👧"})
    void anEndlessSentenceIsCutIntoBoundedWholePieces(String unit) {
        String text = unit.repeat(2000);

        var pieces = ENGLISH.splitter().split(text).stream()
                .map(range -> range.in(text))
                .toList();

        assertThat(pieces)
                .allSatisfy(piece -> assertThat(piece)
                        .hasSizeLessThanOrEqualTo(SentenceSplitter.MOST_CHARACTERS)
                        .startsWith(unit.strip())
                        .endsWith(unit.strip()));
        assertThat(String.join("", pieces).replace(" ", "")).isEqualTo(text.replace(" ", ""));
    }

    @Test
    void noTokenCutsAVisibleCharacterAndEmojiComeOffWords() {
        assertThat(ENGLISH.tagger()
                        .tag("😍😍 the cafe\u0301 zoom...isn't great👩‍👩‍👧")
                        .tokens())
                .extracting(Token::text)
                .containsExactly("😍", "😍", "the", "cafe\u0301", "zoom", "...", "isn't", "great", "👩‍👩‍👧");
    }

    @Test
    void tokensOfRandomTextAreInOrderAndHoldEverythingVisible() {
        var random = new Random(1);
        var units = List.of(
                "a", "Zo", " ", "\t", "'", "-", ".", "3", "\u0301", "\u200d", "😍", "👩‍👩‍👧", "\u00a0", "電", "🇵🇹");
        for (int i = 0; i < 2000; i++) {
            String text = Stream.generate(() -> units.get(random.nextInt(units.size())))
                    .limit(12)
                    .collect(Collectors.joining());
            var tokens = ENGLISH.tagger().tag(text).tokens();

            assertThat(tokens.stream()
                            .map(Token::text)
                            .collect(Collectors.joining())
                            .replaceAll("[\\s\\p{Z}]", ""))
                    .isEqualTo(text.replaceAll("[\\s\\p{Z}]", ""));
        }
    }

    @Test
    void lemmasComeFromWordNetWithoutManglingWordsThatLookPlural() {
        assertThat(ENGLISH.tagger().tag("The batteries and the lens died").tokens())
                .extracting(Token::lemma)
                .containsExactly("the", "battery", "and", "the", "lens", "die");
    }

    @Test
    void theMinerGivesEachWordToItsOwnFeatureAndTurnsItAfterANegation() {
        String text = "The screen is not bad, but the battery is terrible.";

        assertThat(ENGLISH.miner().mine(ENGLISH.tagger().tag(text)))
                .extracting(
                        opinion -> opinion.feature().orElseThrow().in(text),
                        opinion -> opinion.words().get(0).in(text),
                        MinedOpinion::positive)
                .containsExactly(tuple("screen", "bad", true), tuple("battery", "terrible", false));
    }

    @Test
    void aWordThatOccursOnlyInsideALongerFeatureIsRedundant() {
        var features = features("The battery life is %s.", "The battery is %s.");

        assertThat(features)
                .extracting(Feature::name, Feature::mentions)
                .containsExactly(tuple("battery", 4), tuple("battery life", 4));
    }

    @Test
    void wordsThatShareSentencesButSeldomStandTogetherAreNotAPhrase() {
        var texts = new ArrayList<>(List.of("The camera strap is nice.", "My camera strap is red."));
        texts.addAll(fill("The strap on this camera is %s.", "This camera has a strap that is %s."));

        assertThat(ENGLISH.features(texts.iterator()))
                .extracting(Feature::name)
                .containsExactlyInAnyOrder("camera", "strap");
    }

    @Test
    void synonymsAreOneFeatureUnderTheCommonerName() {
        var features = features("The picture is %s.", "My picture is %s.", "The photo is %s.", "The exposure is %s.");

        assertThat(features)
                .containsExactly(new Feature("picture", List.of("photo"), 12), new Feature("exposure", List.of(), 4));
    }

    @Test
    void repeatedReviewsCountOnce() {
        assertThat(ENGLISH.features(
                        Collections.nCopies(50, "The lens is sharp.").iterator()))
                .containsExactly(new Feature("lens", List.of(), 1));
    }

    @Test
    void aProfileHoldsPraiseComplaintsAndQuotesWithTheFeatureBlanked() {
        var texts = List.of("The lens is sharp in every corner.", "The lens is blurry.", "The strap is soft.");

        var lens = ENGLISH.profiles(texts.iterator(), 10).get(0);

        assertThat(lens.praise()).containsExactly("sharp");
        assertThat(lens.complaints()).containsExactly("blurry");
        assertThat(lens.quotes()).contains("The ___ is sharp in every corner");
        assertThat(lens.associations()).containsKey("sharp").doesNotContainKey("soft");
    }

    private static List<Feature> features(String... patterns) {
        return ENGLISH.features(fill(patterns).iterator());
    }

    private static List<String> fill(String... patterns) {
        return Arrays.stream(patterns)
                .flatMap(pattern ->
                        Stream.of("good", "bad", "excellent", "poor").map(word -> pattern.replace("%s", word)))
                .toList();
    }
}
