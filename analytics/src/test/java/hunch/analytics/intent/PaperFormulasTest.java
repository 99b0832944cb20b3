package hunch.analytics.intent;

import static hunch.analytics.Samples.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.analytics.text.Tag;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaperFormulasTest {
    @Test
    void equationOneIsTheLogOfAWordsShareInItsClassOverTheClassSize() {
        // 3 / (6 * 4) is an eighth.
        assertThat(PaperFormulas.classScore(3, 6, 4)).isCloseTo(-3, within(1e-9));
    }

    @Test
    void equationTwoIsTwiceTheSharedDepthOverBothDepths() {
        assertThat(PaperFormulas.wuPalmer(List.of(1L, 2L, 3L), List.of(1L, 2L, 4L, 5L, 6L)))
                .isEqualTo(0.5);
        assertThat(PaperFormulas.wuPalmer(List.of(1L), List.of(2L))).isZero();
        // In WordNet, to buy is a way to get, which has nothing above it.
        assertThat(PaperFormulas.wuPalmer(
                        ENGLISH.wordNet().lineage("buy", Tag.VERB),
                        ENGLISH.wordNet().lineage("get", Tag.VERB)))
                .isEqualTo(2.0 / 3);
    }

    @Test
    void equationThreeCountsATermAsOftenAsItComesAndSurvivesAClassThatLacksIt() {
        var features = PaperFeatures.fit(
                List.of(example("buy", true), example("buy", true), example("buy", true), example("sleep", false)), 1);

        // Twice log2((0 + 1) / (3 + 1)).
        assertThat(features.of(new Post(ENGLISH, "buy buy")).values()).containsExactly(-4);
    }

    @Test
    void otsuCutsWhereTheGroupsAreTightest() {
        // The three cuts part the groups by 1*3*(17/3)^2 = 96, 2*2*7.5^2 = 225 and 3*1*(19/3)^2 = 120.
        assertThat(PaperFormulas.otsu(new double[] {10, 1, 8, 2})).isEqualTo(8);
    }

    @Test
    void thePapersExamplesHaveADependentObjectAndAPlace() {
        var features = PaperFeatures.fit(
                Stream.generate(() -> Stream.of(
                                example("I want to buy a phone.", true), example("They betray the religion.", false)))
                        .limit(3)
                        .flatMap(pair -> pair)
                        .toList(),
                3);

        // The constant, W_PA, W_NPA, C_PO, C_NPO, ADO, ORG, LOC and the sentiment.
        assertThat(features.of(new Post(ENGLISH, "We buy a phone in London.")).dense())
                .containsExactly(1, 1, 0, 1, 0, 1, 0, 1, 0);
        assertThat(features.of(new Post(ENGLISH, "They betray a phone from Xiaomi."))
                        .dense())
                .startsWith(1, 0, 1, 1, 0, 0, 1, 0);
    }

    @Test
    void theAreaUnderTheCurveCountsATieAsAHalf() {
        // Of the four pairs, three are in order and one is tied.
        assertThat(Roc.of(new double[] {3, 2, 2, 1}, at -> at < 2).area()).isEqualTo(3.5 / 4);
    }

    private static Example example(String text, boolean intent) {
        return new Example(new Post(ENGLISH, text), intent);
    }
}
