package hunch.analytics.intent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Cross-validation. Every list and weight is fitted without the posts that it is tried on. */
public final class Folds {
    private static final long SEED = 1;

    private Folds() {}

    /** Each example's margin from the fold that left it out. Both classes are spread evenly over the folds. */
    public static double[] margins(IntentMethod method, List<Example> examples, int folds) {
        return heldOut(examples, folds, training -> method.fit(training, _ -> 0)::margin);
    }

    /** The same with any way of scoring, which is given a fold's training examples. */
    public static double[] heldOut(
            List<Example> examples, int folds, Function<List<Example>, ToDoubleFunction<Post>> learner) {
        int with = (int) examples.stream().filter(Example::intent).count();
        if (with == 0 || with == examples.size()) {
            throw new IllegalArgumentException(
                    "every post has the same label, and it takes posts both with intent and without");
        }
        if (Math.min(with, examples.size() - with) < folds) {
            throw new IllegalArgumentException("it takes at least " + folds + " posts of each label, and there are "
                    + with + " with intent and " + (examples.size() - with) + " without");
        }
        var order = new ArrayList<>(IntStream.range(0, examples.size()).boxed().toList());
        Collections.shuffle(order, new Random(SEED));
        order.sort(Comparator.comparing(index -> examples.get(index).intent()));
        double[] scores = new double[examples.size()];
        IntStream.range(0, folds).parallel().forEach(fold -> {
            var scorer = learner.apply(IntStream.range(0, order.size())
                    .filter(at -> at % folds != fold)
                    .mapToObj(at -> examples.get(order.get(at)))
                    .toList());
            IntStream.range(0, order.size())
                    .filter(at -> at % folds == fold)
                    .map(order::get)
                    .forEach(index -> scores[index] =
                            scorer.applyAsDouble(examples.get(index).post()));
        });
        return scores;
    }
}
