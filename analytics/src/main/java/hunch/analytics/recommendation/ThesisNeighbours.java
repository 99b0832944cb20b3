package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Equations 5.8 to 5.10: each user's similar users. A user learns from those whom they follow, not from their fans. */
final class ThesisNeighbours {
    private final float[][] weightsByNeighbour;
    private final double[] baselines;
    private final boolean[] hasAny;

    ThesisNeighbours(Pearson saves, Pearson tags, Sparse follows, ThesisRecommender.Settings settings) {
        int users = follows.height();
        weightsByNeighbour = new float[users][users];
        baselines = new double[users];
        hasAny = new boolean[users];
        var likenesses = ThreadLocal.withInitial(() -> new Likeness(saves, tags, settings.alpha()));
        IntStream.range(0, users).parallel().forEach(user -> {
            double[] similarities = Arrays.stream(distances(follows, user))
                    .mapToDouble(steps -> steps > 0 ? (1 - settings.beta()) / steps : 0)
                    .toArray();
            likenesses
                    .get()
                    .forEach(user, 1, (other, similarity) -> similarities[other] += settings.beta() * similarity);
            double sum = Arrays.stream(similarities)
                    .filter(similarity -> similarity > settings.eta())
                    .sum();
            hasAny[user] = sum > 0;
            baselines[user] = saves.mean(user);
            for (int other = 0; other < users; other++) {
                if (similarities[other] > settings.eta()) {
                    weightsByNeighbour[other][user] = (float) (similarities[other] / sum);
                    baselines[user] -= similarities[other] / sum * saves.mean(other);
                }
            }
        });
    }

    /** For each user, this neighbour's share of all their neighbours' similarity. */
    float[] weightsOf(int neighbour) {
        return weightsByNeighbour[neighbour];
    }

    /** Equation 5.13 for an item that no neighbour has saved. */
    double baseline(int user) {
        return baselines[user];
    }

    boolean hasAny(int user) {
        return hasAny[user];
    }

    /** The steps to each user, and 0 where there is no path. */
    private static int[] distances(Sparse follows, int from) {
        int[] steps = new int[follows.height()];
        var reached = IntArrayList.of(from);
        for (int next = 0; next < reached.size(); next++) {
            int user = reached.getInt(next);
            for (int followed : follows.columnsOf(user)) {
                if (followed != from && steps[followed] == 0) {
                    steps[followed] = steps[user] + 1;
                    reached.add(followed);
                }
            }
        }
        return steps;
    }
}
