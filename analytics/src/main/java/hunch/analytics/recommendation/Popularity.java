package hunch.analytics.recommendation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The baseline: what most people have saved. The score is their share of all. */
public final class Popularity implements Recommender {
    private final Community community;
    private final Sparse savers;
    private final int[] mostSavedFirst;

    public Popularity(Community community) {
        this(community, community.saved().transposed());
    }

    Popularity(Community community, Sparse savers) {
        this.community = community;
        this.savers = savers;
        var best = new Best(savers.height());
        for (int item = 0; item < savers.height(); item++) {
            if (savers.size(item) > 0 || community.catalogue().offered().get(item)) {
                best.offer(item, savers.size(item));
            }
        }
        mostSavedFirst = best.take();
    }

    @Override
    public List<List<Recommendation>> forEveryone(int top) {
        return IntStream.range(0, savers.width())
                .mapToObj(user -> items().filter(item -> !community.saved().has(user, item))
                        .limit(top)
                        .mapToObj(item -> new Recommendation(
                                community.catalogue().items().get(item),
                                share(item),
                                Reasons.savedBy(savers.size(item))))
                        .toList())
                .toList();
    }

    @Override
    public double[] scores(String user, List<String> items) {
        return items.stream()
                .mapToInt(community.catalogue().items()::numberOf)
                .mapToDouble(this::share)
                .toArray();
    }

    /** All that may be recommended, most saved first. */
    IntStream items() {
        return Arrays.stream(mostSavedFirst);
    }

    private double share(int item) {
        return item == Names.UNKNOWN ? 0 : (double) savers.size(item) / savers.width();
    }
}
