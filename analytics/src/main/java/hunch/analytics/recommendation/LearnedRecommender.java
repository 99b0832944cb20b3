package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The default. It shortlists items from shared saves, tags, titles and follows, and ranks them with weights that it learns
 * from the community itself. A score is the estimated chance that an item is among the person's next saves, taking
 * those to be a quarter as many as they have.
 */
public final class LearnedRecommender implements Recommender {
    private static final int FEWEST_PEOPLE_LEARNED_FROM = 100;
    private static final int MOST_PEOPLE_LEARNED_FROM = 1_500;
    /** Large collections teach as much in fewer people. */
    private static final int MOST_SAVES_LEARNED_FROM = 100_000;

    private static final int USUAL_TOP = 20;

    private final Index index;
    private final Weights weights;
    private final ThreadLocal<Scout> scouts;

    private LearnedRecommender(Index index, Weights weights) {
        this.index = index;
        this.weights = weights;
        scouts = ThreadLocal.withInitial(() -> new Scout(index));
    }

    public static LearnedRecommender fit(Community community, Predicate<String> lexicon) {
        var index = CompletableFuture.supplyAsync(() -> Index.of(community, lexicon));
        var weights = learn(community, lexicon);
        return new LearnedRecommender(index.join(), weights);
    }

    /** For a community that has changed too little to be learned from again. */
    public LearnedRecommender on(Community community, Predicate<String> lexicon) {
        return new LearnedRecommender(Index.of(community, lexicon), weights);
    }

    public Community community() {
        return index.community();
    }

    public SubjectiveTags subjectiveTags() {
        return index.subjective();
    }

    public List<Recommendation> forOne(Shelf shelf, int top) {
        return recommend(new Scout(index), Taste.of(community(), shelf), top);
    }

    @Override
    public List<List<Recommendation>> forEveryone(int top) {
        return IntStream.range(0, community().users().size())
                .parallel()
                .mapToObj(user -> recommend(scouts.get(), Taste.of(community(), user), top))
                .toList();
    }

    @Override
    public double[] scores(String user, List<String> items) {
        var catalogue = community().catalogue();
        var taste = Taste.of(community(), catalogue.users().numberOf(user));
        var shortlist = scouts.get().shortlist(taste, USUAL_TOP);
        var scores = new Int2DoubleOpenHashMap(shortlist.items(), weights.chances(weights.features(shortlist)));
        return items.stream()
                .mapToDouble(item -> score(taste, scores.get(catalogue.items().numberOf(item))))
                .toArray();
    }

    private List<Recommendation> recommend(Scout scout, Taste taste, int top) {
        var shortlist = scout.shortlist(taste, top);
        var features = weights.features(shortlist);
        double[] chances = weights.chances(features);
        var best = new Best(top);
        for (int at = 0; at < chances.length; at++) {
            best.offer(at, (float) chances[at]);
        }
        var reasons = new Reasons(index, weights, taste);
        return Arrays.stream(best.take())
                .mapToObj(at -> new Recommendation(
                        community().catalogue().items().get(shortlist.items()[at]),
                        score(taste, chances[at]),
                        reasons.of(shortlist.items()[at], features[at])))
                .toList();
    }

    private static double score(Taste taste, double chanceOfBeingNext) {
        return 1 - Math.pow(1 - chanceOfBeingNext, Math.max(1, taste.items().length / 4.0));
    }

    /** Hides some saves of some people, and sees what would have found them. */
    private static Weights learn(Community community, Predicate<String> lexicon) {
        var saved = community.saved();
        var random = new Random(1);
        int[] pupils = Arrays.stream(IntArrays.shuffle(
                        IntStream.range(0, saved.height())
                                .filter(user -> saved.size(user) > 1)
                                .toArray(),
                        random))
                .limit(Math.clamp(
                        (long) MOST_SAVES_LEARNED_FROM * saved.height() / (community.saves() + 1),
                        FEWEST_PEOPLE_LEARNED_FROM,
                        MOST_PEOPLE_LEARNED_FROM))
                .toArray();
        var hidden = new BitSet();
        for (int user : pupils) {
            random.ints(Math.max(1, saved.size(user) / 5), saved.start(user), saved.end(user))
                    .forEach(hidden::set);
        }
        var rest = Index.of(community.without(hidden), lexicon);
        var scouts = ThreadLocal.withInitial(() -> new Scout(rest));
        return Weights.fit(Arrays.stream(pupils)
                .parallel()
                .mapToObj(user -> {
                    var shortlist = scouts.get().shortlist(Taste.of(rest.community(), user), USUAL_TOP);
                    int[] found = IntStream.range(0, shortlist.items().length)
                            .filter(at -> saved.has(user, shortlist.items()[at]))
                            .toArray();
                    return new Weights.Trial(
                            shortlist, found, saved.size(user) - rest.ratings().size(user));
                })
                .toList());
    }
}
