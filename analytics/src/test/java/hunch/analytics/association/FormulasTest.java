package hunch.analytics.association;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.analytics.evaluation.Score;
import hunch.analytics.text.LikelihoodRatio;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values were worked out from the thesis's equations, apart from this code. */
class FormulasTest {
    private static final Pair SHARP_LENS = new Pair("lens", "sharp");

    private final Counts counts = new Counts();

    /** Of 100 sentences, 8 have both, 2 only "sharp", and 12 only "lens". */
    FormulasTest() {
        counts.add(Set.of("lens"), Set.of("sharp"), 8);
        counts.add(Set.of(), Set.of("sharp"), 2);
        counts.add(Set.of("lens"), Set.of("slow"), 1);
        counts.add(Set.of("lens"), Set.of(), 11);
        counts.add(Set.of(), Set.of("slow"), 78);
    }

    @ParameterizedTest
    @CsvSource({"DIST, 0.25", "COF, 8", "COR, 0.8", "LHR, 19.3910", "COR_DIST, 0.2", "LHR_DIST, 4.8478"})
    void eachRelevanceAtADistanceOfFour(Relevance relevance, double expected) {
        assertThat(relevance.of(SHARP_LENS, 4, counts)).isCloseTo(expected, within(1e-4));
    }

    @Test
    void aPairSeenOnceHasNoRatio() {
        assertThat(Relevance.COR.of(new Pair("lens", "slow"), 1, counts)).isZero();
    }

    @Test
    void theLikelihoodRatioIsZeroForATieOrForWordsThatAvoidEachOther() {
        assertThat(LikelihoodRatio.of(1, 10, 9, 90)).isZero();
        assertThat(counts.likelihoodRatio(new Pair("lens", "slow"))).isZero();
    }

    @Test
    void zeroTimesItsLogarithmIsZero() {
        assertThat(LikelihoodRatio.of(5, 5, 0, 5)).isCloseTo(20 * Math.log(2), within(1e-9));
    }

    @Test
    void theFScoreIsTheHarmonicMean() {
        var score = new Score(3, 4, 6);

        assertThat(List.of(score.precision(), score.recall(), score.f1())).containsExactly(0.75, 0.5, 0.6);
    }
}
