package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Finds the people whose saves say most about one person's. One thread may use it. */
final class Neighbours {
    private static final int MOST = 200;

    /** Of an item that very many have saved, a sample is looked at. */
    private static final int SAVERS_OF_AN_ITEM = 300;

    private static final int FOLLOWS_OF_A_USER = 200;

    /**
     * @param vote what each of their saves counts for in drawing up a shortlist
     * @param weights what each adds to the first signals
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Neighbour(int user, float closeness, float vote, float[] weights) {}

    private final Index index;
    private final Sums walks;
    private final Sums shared;
    private final Sums tagged;
    private final Sums followed;
    private final Sums followedByFollowed;
    private final Sums closeness;

    Neighbours(Index index) {
        this.index = index;
        int users = index.ratings().height();
        walks = new Sums(users);
        shared = new Sums(users);
        tagged = new Sums(users);
        followed = new Sums(users);
        followedByFollowed = new Sums(users);
        closeness = new Sums(users);
    }

    /** Closest first. */
    List<Neighbour> of(Taste taste, Sums tags) {
        Stream.of(walks, shared, tagged, followed, followedByFollowed, closeness)
                .forEach(Sums::clear);
        for (int item : taste.items()) {
            meetSavers(item, taste.self());
        }
        for (int tag : tags.largest(Index.TERMS_OF_A_USER)) {
            index.usersOfTag().addRowTo(tagged, tag, tags.get(tag));
        }
        var follows = index.community().catalogue().follows();
        for (int friend : taste.follows()) {
            followed.add(friend, 1);
            if (followed.size() <= FOLLOWS_OF_A_USER && follows.size(friend) <= FOLLOWS_OF_A_USER) {
                follows.addRowTo(followedByFollowed, friend, (float) (1 / Math.sqrt(follows.size(friend) + 1.0)));
            }
        }
        addCloseness(shared, user -> cosine(taste, user), 1, taste);
        addCloseness(walks, user -> walks.get(user) / saves(user), 0.5, taste);
        addCloseness(tagged, tagged::get, 0.4, taste);
        addCloseness(followed, followed::get, 0.3, taste);
        addCloseness(followedByFollowed, followedByFollowed::get, 0.1, taste);
        return Arrays.stream(closeness.largest(MOST))
                .mapToObj(user -> neighbour(taste, user))
                .toList();
    }

    private void meetSavers(int item, int self) {
        var savers = index.savers();
        int size = savers.size(item);
        int met = Math.min(size, SAVERS_OF_AN_ITEM);
        int from = savers.start(item) + Math.floorMod(HashCommon.mix(self + item), size - met + 1);
        float rarity = (float) (1 / Math.sqrt(size));
        for (int at = from; at < from + met; at++) {
            walks.add(savers.column(at), 1f / size);
            shared.add(savers.column(at), rarity);
        }
    }

    /** Each measure counts by how near it comes to its own best. */
    private void addCloseness(Sums among, IntToDoubleFunction measure, double weight, Taste taste) {
        double[] measures = new double[among.size()];
        double best = 0;
        for (int at = 0; at < measures.length; at++) {
            int user = among.key(at);
            measures[at] = user == taste.self() || saves(user) == 0 ? 0 : measure.applyAsDouble(user);
            best = Math.max(best, measures[at]);
        }
        for (int at = 0; at < measures.length; at++) {
            if (measures[at] > 0) {
                closeness.add(among.key(at), (float) (weight * measures[at] / best));
            }
        }
    }

    private Neighbour neighbour(Taste taste, int user) {
        float cosine = cosine(taste, user);
        float choosiness = (float) (1 / Math.sqrt(saves(user)));
        float[] weights = new float[Signal.OF_NEIGHBOURS];
        weights[Signal.WALK.ordinal()] = walks.get(user) / saves(user);
        weights[Signal.SHARED_SAVES.ordinal()] = cosine;
        weights[Signal.CLOSE_SHARED_SAVES.ordinal()] = cosine * cosine * cosine;
        weights[Signal.ACQUAINTED.ordinal()] = cosine > 0 ? 1 : 0;
        weights[Signal.SHARED_TAGS.ordinal()] = tagged.get(user) * tagged.get(user) * choosiness;
        weights[Signal.FOLLOWED.ordinal()] = followed.get(user);
        weights[Signal.FOLLOWED_AND_CHOOSY.ordinal()] = followed.get(user) / saves(user);
        weights[Signal.FOLLOWED_BY_FOLLOWED.ordinal()] = followedByFollowed.get(user) * choosiness;
        return new Neighbour(user, closeness.get(user), (cosine + closeness.get(user) / 100) * choosiness, weights);
    }

    private float cosine(Taste taste, int user) {
        return (float) (shared.get(user) / Math.sqrt((taste.items().length + 1.0) * saves(user)));
    }

    private int saves(int user) {
        return index.ratings().size(user);
    }
}
