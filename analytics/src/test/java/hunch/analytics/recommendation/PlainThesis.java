package hunch.analytics.recommendation;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Equations 5.2 to 5.15 on dense matrices, as they are written. */
final class PlainThesis {
    private final ThesisRecommender.Settings settings;
    private final double[][] byUser;
    private final double[][] byItem;
    private final double[][] userTags;
    private final double[][] itemTags;
    private final double[][] steps;

    PlainThesis(Community community, Predicate<String> lexicon, ThesisRecommender.Settings settings) {
        this.settings = settings;
        var ratings = new SubjectiveTags(community, lexicon, settings.epsilon(), 1).ratings();
        byUser = dense(ratings);
        byItem = dense(ratings.transposed());
        userTags = dense(community.userTags());
        itemTags = dense(community.itemTags());
        steps = dense(community.catalogue().follows());
        for (double[] row : steps) {
            Arrays.setAll(row, to -> row[to] > 0 ? 1 : Double.POSITIVE_INFINITY);
        }
        for (int via = 0; via < steps.length; via++) {
            for (double[] row : steps) {
                for (int to = 0; to < row.length; to++) {
                    row[to] = Math.min(row[to], row[via] + steps[via][to]);
                }
            }
        }
    }

    double rating(int user, int item) {
        var fromUsers = prediction(
                byUser,
                user,
                item,
                settings.eta(),
                other -> settings.beta() * both(byUser, userTags, user, other, settings.gamma())
                        + (1 - settings.beta()) / steps[user][other]);
        var fromItems = prediction(
                byItem, item, user, settings.theta(), other -> both(byItem, itemTags, item, other, settings.delta()));
        if (fromUsers.isPresent() != fromItems.isPresent()) {
            return fromUsers.orElseGet(fromItems::orElseThrow);
        }
        return settings.lambda() * fromUsers.orElse(mean(byUser[user]))
                + (1 - settings.lambda()) * fromItems.orElse(mean(byItem[item]));
    }

    private static OptionalDouble prediction(
            double[][] rows, int row, int column, double threshold, IntToDoubleFunction similarity) {
        int[] similar = IntStream.range(0, rows.length)
                .filter(other -> other != row && similarity.applyAsDouble(other) > threshold + 1e-9)
                .toArray();
        return similar.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(mean(rows[row])
                        + Arrays.stream(similar)
                                        .mapToDouble(other -> similarity.applyAsDouble(other)
                                                * (rows[other][column] - mean(rows[other])))
                                        .sum()
                                / Arrays.stream(similar).mapToDouble(similarity).sum());
    }

    private double both(double[][] saves, double[][] tags, int one, int other, int significance) {
        return settings.alpha() * pearson(saves[one], saves[other], significance)
                + (1 - settings.alpha()) * pearson(tags[one], tags[other], significance);
    }

    private static double pearson(double[] one, double[] other, int significance) {
        long shared = IntStream.range(0, one.length)
                .filter(at -> one[at] > 0 && other[at] > 0)
                .count();
        return shared == 0
                ? 0
                : Math.min(shared, significance)
                        * covariance(one, other)
                        / Math.sqrt(covariance(one, one) * covariance(other, other))
                        / significance;
    }

    private static double covariance(double[] one, double[] other) {
        double product = mean(one) * mean(other);
        return IntStream.range(0, one.length)
                .mapToDouble(at -> one[at] * other[at] - product)
                .sum();
    }

    private static double mean(double[] row) {
        return Arrays.stream(row).average().orElseThrow();
    }

    private static double[][] dense(Sparse matrix) {
        double[][] rows = new double[matrix.height()][matrix.width()];
        for (int row = 0; row < rows.length; row++) {
            for (int at = matrix.start(row); at < matrix.end(row); at++) {
                rows[row][matrix.column(at)] = matrix.value(at);
            }
        }
        return rows;
    }
}
