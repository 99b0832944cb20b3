package hunch.analytics.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AgreementTest {
    /** The example in Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability", which gives 0.743. */
    @Test
    void alphaTakesAnyNumberOfLabelsForAUnit() {
        assertThat(Coefficients.alpha(units("111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3"))
                        .orElseThrow())
                .isBetween(0.7425, 0.7435);
    }

    /** They agree on 35 of 50, and would on half by chance. */
    @Test
    void kappaIsBetweenTheFirstTwoLabels() {
        assertThat(Coefficients.kappa(
                                units("yyn ".repeat(20) + "yn ".repeat(5) + "ny ".repeat(10) + "nn ".repeat(15) + "y"))
                        .orElseThrow())
                .isBetween(0.3999, 0.4001);
    }

    @Test
    void neitherIsDefinedWithoutPairsOrWithOneLabel() {
        assertThat(List.of(units("a b"), units("aa aaa"))).allSatisfy(units -> {
            assertThat(Coefficients.alpha(units)).isEmpty();
            assertThat(Coefficients.kappa(units)).isEmpty();
        });
    }

    @Test
    void threeCarefulWorkersOutweighSixWhoGuess() {
        var random = new Random(1);
        var ratings = new Ratings<Integer, Integer, Integer>();
        for (int task = 0; task < 300; task++) {
            for (int worker = 0; worker < 9; worker++) {
                ratings.add(task, worker, worker < 3 && random.nextDouble() < 0.9 ? task % 3 : random.nextInt(3));
            }
        }
        var model = DawidSkene.fit(ratings);

        assertThat(ratings.tasks())
                .filteredOn(task -> model.estimate(task).label() == task % 3)
                .hasSizeGreaterThan(285);
        assertThat(model.chance(0, 1, 1)).isGreaterThan(0.85);
        assertThat(model.chance(8, 1, 1)).isLessThan(0.45);
    }

    @Test
    void aBlocThatOutnumbersTheHonestIsUndoneByTrustOrByGold() {
        var ratings = new Ratings<Integer, Integer, Boolean>();
        for (int task = 0; task < 40; task++) {
            for (int worker = 0; worker < 5; worker++) {
                ratings.add(task, worker, (task % 2 == 0) == (worker < 2));
            }
        }
        var gold = IntStream.range(1, 31).boxed().collect(Collectors.toMap(task -> task, task -> task % 2 == 0));

        assertThat(DawidSkene.fit(ratings).estimate(0).label()).isFalse();
        assertThat(DawidSkene.fit(ratings, Map.of(), worker -> worker < 2 ? 1 : 0.1)
                        .estimate(0)
                        .label())
                .isTrue();
        assertThat(DawidSkene.fit(ratings, gold, _ -> 1).estimate(0).label()).isTrue();
    }

    @Test
    void sayingItAgainAddsNothing() {
        var ratings = new Ratings<String, String, String>();
        Stream.of("loud", "loud", "loud").forEach(worker -> ratings.add("task", worker, "a"));
        Stream.of("one", "two").forEach(worker -> ratings.add("task", worker, "b"));

        assertThat(DawidSkene.fit(ratings).estimate("task").label()).isEqualTo("b");
    }

    private static List<List<Integer>> units(String labels) {
        return Arrays.stream(labels.split(" ", -1))
                .map(unit -> unit.chars().boxed().toList())
                .toList();
    }
}
