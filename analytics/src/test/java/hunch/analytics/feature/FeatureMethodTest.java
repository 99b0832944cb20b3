package hunch.analytics.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.analytics.Samples;
import hunch.analytics.text.WordNet;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FeatureMethodTest {
    private static final WordNet WORD_NET = Samples.ENGLISH.wordNet();

    @Test
    void aWordThatOccursOnlyInsideALongerFeatureIsRedundant() {
        assertThat(find(FeatureMethod.FREQUENT, fill("The battery life is %s.", "The battery is %s.")))
                .extracting(Feature::name, Feature::mentions)
                .containsExactly(tuple("battery", 4), tuple("battery life", 4));
    }

    @Test
    void wordsThatShareSentencesButSeldomStandTogetherAreNotAPhrase() {
        var texts = Stream.concat(
                Stream.of("The camera strap is nice.", "My camera strap is red."),
                fill("The strap on this camera is %s.", "This camera has a strap that is %s."));

        assertThat(find(FeatureMethod.FREQUENT, texts))
                .extracting(Feature::name)
                .containsExactlyInAnyOrder("camera", "strap");
    }

    @Test
    void synonymsAreOneFeatureUnderTheCommonerName() {
        assertThat(find(
                        FeatureMethod.FREQUENT,
                        fill("The picture is %s.", "My picture is %s.", "The photo is %s.", "The exposure is %s.")))
                .containsExactly(new Feature("picture", List.of("photo"), 12), new Feature("exposure", List.of(), 4));
    }

    @Test
    void repeatedReviewsCountOnce() {
        assertThat(find(FeatureMethod.FREQUENT, Collections.nCopies(50, "The lens is sharp.").stream()))
                .containsExactly(new Feature("lens", List.of(), 1));
    }

    @Test
    void aCommonNounThatNobodyJudgesIsLeftOutByDefault() {
        var texts = IntStream.range(0, 30)
                .mapToObj(number -> "The focal length is good for photography, " + number + " times.");

        assertThat(find(FeatureMethod.JUDGED, texts)).extracting(Feature::name).containsExactly("focal length");
    }

    @Test
    void anInfrequentFeatureIsFoundBesideAKnownOpinionWord() {
        var sentences =
                Samples.sentences("The lens is amazing.", "It has an amazing viewfinder.", "It has a red strap.");

        assertThat(InfrequentFeatures.find(sentences, List.of(new Feature("lens", List.of(), 1)), WORD_NET))
                .extracting(Feature::name)
                .containsExactly("viewfinder");
    }

    @Test
    void definitePhrasesThatAreRareElsewhereComeFirst() {
        var texts = Stream.of("The water was cold.", "The zoom ring is stiff.", "A strap is there.");

        assertThat(find(FeatureMethod.BBNP, texts)).extracting(Feature::name).containsExactly("zoom ring", "water");
    }

    @Test
    void anAdjectiveWithNoNounImpliesAFeature() {
        assertThat(find(
                        FeatureMethod.IMPLIED,
                        Stream.of("It is too heavy.", "It was so expensive.", "I took it out in heavy rain.")))
                .extracting(Feature::name, Feature::mentions)
                .containsExactly(tuple("price", 1), tuple("weight", 1));
    }

    @Test
    void aProfileHoldsPraiseComplaintsAndQuotesWithTheFeatureBlanked() {
        var sentences =
                Samples.sentences("The lens is sharp in every corner.", "The lens is blurry.", "The strap is soft.");

        var lens = new FeatureProfiler(WORD_NET)
                .profile(FeatureMethod.JUDGED.find(sentences, WORD_NET), sentences)
                .getFirst();

        assertThat(lens.praise()).containsExactly("sharp");
        assertThat(lens.complaints()).containsExactly("blurry");
        assertThat(lens.quotes()).contains("The ___ is sharp in every corner");
        assertThat(lens.associations()).containsKey("sharp").doesNotContainKey("soft");
    }

    private static List<Feature> find(FeatureMethod method, Stream<String> texts) {
        return method.find(Samples.sentences(texts.toArray(String[]::new)), WORD_NET);
    }

    private static Stream<String> fill(String... patterns) {
        return Arrays.stream(patterns)
                .flatMap(pattern ->
                        Stream.of("good", "bad", "excellent", "poor").map(word -> pattern.replace("%s", word)));
    }
}
