package hunch.analytics.recommendation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A fifth of each user's saves, hidden with their tags, to see whether a method finds them again. */
public final class HeldOut {
    public static final int USUAL_SEED = 42;
    public static final double USUAL_OMEGA = 0.7;

    /** Recall and NDCG are means over the users who have a hidden save. BRAI is equation 5.16. */
    public record Accuracy(double recall, double ndcg, double brai) {}

    private final Community rest;
    private final List<List<String>> hidden = new ArrayList<>();

    /** Hides each user's first items in order of the SHA-256 of "seed:user:item". */
    public HeldOut(Community community, int seed) {
        var saved = community.saved();
        var hiddenSaves = new BitSet();
        for (int user = 0; user < saved.height(); user++) {
            String start = seed + ":" + community.users().get(user) + ":";
            IntFunction<String> itemOf = save -> community.catalogue().items().get(saved.column(save));
            var saves = IntStream.range(saved.start(user), saved.end(user))
                    .mapToObj(save -> Map.entry(sha256(start + itemOf.apply(save)), save))
                    .sorted(Map.Entry.comparingByKey(Arrays::compareUnsigned))
                    .limit(saved.size(user) / 5)
                    .map(Map.Entry::getValue)
                    .toList();
            saves.forEach(hiddenSaves::set);
            hidden.add(saves.stream().map(itemOf::apply).toList());
        }
        if (hiddenSaves.isEmpty()) {
            throw new IllegalArgumentException("nobody has five saves, so none can be held out");
        }
        rest = community.without(hiddenSaves);
    }

    /** What a method is given. */
    public Community rest() {
        return rest;
    }

    /** BRAI takes a save for predicted if its score is above {@code omega}. */
    public Accuracy accuracy(Recommender recommender, int top, double omega) {
        var lists = recommender.forEveryone(top);
        int[] tested = IntStream.range(0, hidden.size())
                .filter(user -> !hidden.get(user).isEmpty())
                .toArray();
        double recall = 0;
        double ndcg = 0;
        for (int user : tested) {
            var wanted = Set.copyOf(hidden.get(user));
            var list = lists.get(user);
            int[] hits = IntStream.range(0, list.size())
                    .filter(rank -> wanted.contains(list.get(rank).item()))
                    .toArray();
            recall += (double) hits.length / wanted.size();
            ndcg += gain(Arrays.stream(hits)) / gain(IntStream.range(0, Math.min(top, wanted.size())));
        }
        double brai = Arrays.stream(tested)
                .parallel()
                .mapToObj(user -> recommender.scores(rest.users().get(user), hidden.get(user)))
                .flatMapToDouble(Arrays::stream)
                .map(score -> score > omega ? 1 : 0)
                .average()
                .orElseThrow();
        return new Accuracy(recall / tested.length, ndcg / tested.length, brai);
    }

    private static double gain(IntStream ranks) {
        return ranks.mapToDouble(rank -> 1 / Math.log(rank + 2)).sum();
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
