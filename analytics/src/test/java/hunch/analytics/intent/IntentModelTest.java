package hunch.analytics.intent;

import static hunch.analytics.Samples.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntentModelTest {
    private static final List<Example> EXAMPLES = WrittenExamples.all(ENGLISH);

    @ParameterizedTest
    @ValueSource(strings = {"MEANING", "PAPER"})
    void aMethodLearnsFromTrueLabelsAndNothingFromShuffledOnes(IntentMethod method) {
        var random = new Random(1);
        var labels = new ArrayList<>(EXAMPLES.stream().map(Example::intent).toList());
        // One shuffle of so few posts can be off by 0.06.
        double shuffled = IntStream.range(0, 5)
                .mapToDouble(_ -> {
                    Collections.shuffle(labels, random);
                    return auc(
                            method,
                            IntStream.range(0, labels.size())
                                    .mapToObj(at -> new Example(EXAMPLES.get(at).post(), labels.get(at)))
                                    .toList());
                })
                .average()
                .orElseThrow();

        assertThat(auc(method, EXAMPLES)).isGreaterThan(0.9);
        assertThat(shuffled).isBetween(0.46, 0.54);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MEANING", "PAPER"})
    void aModelScoresTheSameFromItsFile(IntentMethod method) {
        var model = IntentModel.train(method, EXAMPLES);
        var post = new Post(ENGLISH, "I need a new kettle");

        assertThat(IntentModel.of(model.bytes()).score(post))
                .isEqualTo(model.score(post))
                .isGreaterThan(model.score(new Post(ENGLISH, "My kettle is great")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Never buying again.",
                "I bought it last year.",
                "My sister wants to buy a new bike.",
                "I need to finish this essay tonight.",
                " "
            })
    void negatedPastAndSecondHandWishesAreNoIntent(String text) {
        assertThat(IntentModel.builtIn().score(new Post(ENGLISH, text))).isLessThan(0.5);
    }

    @Test
    void theLiveWishIsMarked() {
        String text = "I bought a mouse last year. Now I want to buy a quiet keyboard.";
        var post = new Post(ENGLISH, text);

        assertThat(IntentModel.builtIn().score(post)).isGreaterThan(0.5);
        assertThat(Stream.of(post.wish().action(), post.wish().thing())
                        .map(range -> range.orElseThrow().in(text)))
                .containsExactly("buy", "a quiet keyboard");
    }

    private static double auc(IntentMethod method, List<Example> examples) {
        return Roc.of(
                        Folds.margins(method, examples, 10),
                        at -> examples.get(at).intent())
                .area();
    }
}
