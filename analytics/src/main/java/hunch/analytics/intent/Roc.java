package hunch.analytics.intent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A ROC curve, from (0, 0) to (1, 1). */
public record Roc(List<Point> points) {
    /** The shares of the posts without intent, and with it, that score at least some threshold. */
    public record Point(double falsePositives, double truePositives) {}

    public static Roc of(double[] scores, IntPredicate hasIntent) {
        double with = IntStream.range(0, scores.length).filter(hasIntent).count();
        var order = IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -scores[index]))
                .toList();
        List<Point> points = new ArrayList<>(List.of(new Point(0, 0)));
        int found = 0;
        for (int at = 0; at < order.size(); at++) {
            found += hasIntent.test(order.get(at)) ? 1 : 0;
            if (at + 1 == order.size() || scores[order.get(at + 1)] != scores[order.get(at)]) {
                points.add(new Point((at + 1 - found) / (scores.length - with), found / with));
            }
        }
        return new Roc(points);
    }

    public double area() {
        return IntStream.range(1, points.size())
                .mapToDouble(at -> (points.get(at).falsePositives()
                                - points.get(at - 1).falsePositives())
                        * (points.get(at).truePositives() + points.get(at - 1).truePositives())
                        / 2)
                .sum();
    }
}
