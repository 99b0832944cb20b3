package hunch.analytics.recommendation;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The thesis's method (sections 5.3 to 5.6), with nothing pruned. It goes item by item, and so never holds the
 * similarities of items, which would not fit.
 */
public final class ThesisRecommender implements Recommender {
    /** It holds the similarity of every pair of users. */
    public static final int MOST_USERS = 10_000;

    /**
     * The parameters, under the thesis's names.
     *
     * @param lambda the weight of similar users against similar items
     * @param alpha of saves against tags
     * @param beta of similarity against the fan factor
     * @param gamma the shared entries that give two users' similarity its full weight
     * @param delta the same for items
     * @param eta the similarity above which a user is a neighbour
     * @param theta the same for an item
     * @param epsilon the PCOR from which a tag is not subjective
     */
    public record Settings(
            double lambda, double alpha, double beta, int gamma, int delta, double eta, double theta, double epsilon) {
        public static final Settings THESIS =
                new Settings(0.7, 0.5, 0.5, 10, 10, 0.1, 0.1, SubjectiveTags.USUAL_THRESHOLD);

        public Settings {
            if (!DoubleStream.of(lambda, alpha, beta, eta, theta, epsilon).allMatch(share -> share >= 0 && share <= 1)
                    || gamma < 1
                    || delta < 1) {
                throw new IllegalArgumentException(
                        "gamma and delta are at least 1, and the other parameters are from 0 to 1");
            }
        }
    }

    private final Community community;
    private final Settings settings;
    private final Pearson itemSaves;
    private final Pearson itemTags;
    private final ThesisNeighbours neighbours;
    private final ThreadLocal<Column> columns = ThreadLocal.withInitial(Column::new);

    public ThesisRecommender(Community community, Predicate<String> lexicon, Settings settings) {
        if (community.users().size() > MOST_USERS) {
            throw new IllegalArgumentException("the thesis's method takes at most " + MOST_USERS + " users");
        }
        this.community = community;
        this.settings = settings;
        var userSaves =
                new Pearson(new SubjectiveTags(community, lexicon, settings.epsilon(), 1).ratings(), settings.gamma());
        itemSaves = new Pearson(userSaves.columns(), settings.delta());
        itemTags = new Pearson(community.itemTags(), settings.delta());
        neighbours = new ThesisNeighbours(
                userSaves,
                new Pearson(community.userTags(), settings.gamma()),
                community.catalogue().follows(),
                settings);
    }

    @Override
    public List<List<Recommendation>> forEveryone(int top) {
        int shares = Runtime.getRuntime().availableProcessors();
        var parts = IntStream.range(0, shares)
                .parallel()
                .mapToObj(share -> bestOfShare(share, shares, top))
                .toList();
        return IntStream.range(0, community.users().size())
                .parallel()
                .mapToObj(user -> {
                    var best = new Best(top);
                    parts.forEach(part -> best.addAll(part[user]));
                    float[] scores = new float[top];
                    int[] items = best.take(scores);
                    return IntStream.range(0, items.length)
                            .mapToObj(rank -> new Recommendation(
                                    community.catalogue().items().get(items[rank]),
                                    scores[rank],
                                    reason(user, items[rank])))
                            .toList();
                })
                .toList();
    }

    @Override
    public double[] scores(String user, List<String> items) {
        int number = community.catalogue().users().numberOf(user);
        return items.stream()
                .mapToInt(community.catalogue().items()::numberOf)
                .mapToDouble(item -> number == Names.UNKNOWN || item == Names.UNKNOWN
                        ? 0
                        : columns.get().of(item)[number])
                .toArray();
    }

    private Best[] bestOfShare(int share, int shares, int top) {
        var best = Stream.generate(() -> new Best(top))
                .limit(community.users().size())
                .toArray(Best[]::new);
        var savers = itemSaves.rows();
        for (int item = share; item < savers.height(); item += shares) {
            if (savers.size(item) > 0 || community.catalogue().offered().get(item)) {
                float[] ratings = columns.get().of(item);
                for (int saver : savers.columnsOf(item)) {
                    // No bar is as low as this.
                    ratings[saver] = Float.NaN;
                }
                for (int user = 0; user < best.length; user++) {
                    best[user].offer(item, ratings[user]);
                }
            }
        }
        return best;
    }

    private String reason(int user, int item) {
        var savers = itemSaves.rows();
        long alike = Arrays.stream(savers.columnsOf(item))
                .filter(saver -> neighbours.weightsOf(saver)[user] > 0)
                .count();
        return alike > 0
                ? "saved by " + Reasons.people(alike) + " with your taste or in your network"
                : Reasons.savedBy(savers.size(item));
    }

    /** Equations 5.12 to 5.15 for one item and every user. */
    private final class Column {
        private final Likeness likeness = new Likeness(itemSaves, itemTags, settings.alpha());
        private final float[] byUsers = new float[community.users().size()];
        private final float[] byItems = new float[byUsers.length];
        private final float[] ratings = new float[byUsers.length];
        private double similarities;
        private double weightedMeans;

        float[] of(int item) {
            var savers = itemSaves.rows();
            Arrays.fill(byUsers, 0);
            for (int at = savers.start(item); at < savers.end(item); at++) {
                float[] weights = neighbours.weightsOf(savers.column(at));
                for (int user = 0; user < byUsers.length; user++) {
                    byUsers[user] += weights[user] * savers.value(at);
                }
            }
            Arrays.fill(byItems, 0);
            similarities = 0;
            weightedMeans = 0;
            // Each shared entry adds at most this much to a similarity.
            double step = Math.max(settings.alpha(), 1 - settings.alpha()) / settings.delta();
            likeness.forEach(item, (int) (settings.theta() / step + 1e-9) + 1, this::addItem);
            double lambda = settings.lambda();
            for (int user = 0; user < ratings.length; user++) {
                double fromUsers = neighbours.baseline(user) + byUsers[user];
                double fromItems =
                        itemSaves.mean(item) + (similarities > 0 ? (byItems[user] - weightedMeans) / similarities : 0);
                // With neither kind of neighbour, both are plain means, and mix as they do with both.
                double share = neighbours.hasAny(user) == similarities > 0 ? lambda : neighbours.hasAny(user) ? 1 : 0;
                ratings[user] = (float) (share * fromUsers + (1 - share) * fromItems);
            }
            return ratings;
        }

        private void addItem(int other, double similarity) {
            if (similarity > settings.theta()) {
                similarities += similarity;
                weightedMeans += similarity * itemSaves.mean(other);
                var savers = itemSaves.rows();
                for (int at = savers.start(other); at < savers.end(other); at++) {
                    byItems[savers.column(at)] += (float) (similarity * savers.value(at));
                }
            }
        }
    }
}
