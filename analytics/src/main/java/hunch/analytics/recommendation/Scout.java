package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Draws up one person's shortlist. One thread may use it. */
final class Scout {
    private static final int FROM_NEIGHBOURS = 150;
    private static final int FROM_TOPICS = 40;
    private static final int FROM_POPULARITY = 20;

    /** Further neighbours are not read once the closer ones have this many saves between them. */
    private static final int MOST_SAVES_READ = 50_000;

    private final Index index;
    private final Neighbours neighbours;
    private final Sums tags;
    private final Sums topics;
    private final Sums votes;
    private final BitSet leftOut = new BitSet();
    private final BitSet listed = new BitSet();

    Scout(Index index) {
        this.index = index;
        neighbours = new Neighbours(index);
        tags = new Sums(index.itemTerms().width());
        topics = new Sums(index.itemTerms().width());
        votes = new Sums(index.itemTerms().height());
    }

    /** It has at least {@code top} items, if there are that many. */
    Shortlist shortlist(Taste taste, int top) {
        readInterests(taste);
        var closest = withinBudget(neighbours.of(taste, tags));
        Arrays.stream(taste.items()).forEach(leftOut::set);
        Arrays.stream(taste.unwanted()).forEach(leftOut::set);
        var places = new Int2IntLinkedOpenHashMap();
        closest.forEach(neighbour -> index.ratings().addRowTo(votes, neighbour.user(), neighbour.vote()));
        double[] echoes = closest.stream().mapToDouble(this::echo).toArray();
        listBest(Math.max(FROM_NEIGHBOURS, 2 * top), places);
        for (int term : topics.largest(Index.TERMS_OF_A_USER)) {
            index.itemsOfTerm().addRowTo(votes, term, topics.get(term));
        }
        listBest(Math.max(FROM_TOPICS, top), places);
        index.popularity()
                .items()
                .filter(item -> !leftOut.get(item))
                .limit(Math.max(FROM_POPULARITY, top))
                .forEach(item -> places.putIfAbsent(item, places.size()));
        int[] items = places.keySet().toIntArray();
        float[][] signals = new float[items.length][Signal.COUNT];
        for (int at = 0; at < items.length; at++) {
            listed.set(items[at]);
            signals[at][Signal.OWN_TAGS.ordinal()] = index.itemTerms().dot(items[at], tags);
            signals[at][Signal.TOPIC.ordinal()] = index.itemTerms().dot(items[at], topics);
            signals[at][Signal.POPULAR.ordinal()] = index.savers().size(items[at]);
        }
        for (int at = 0; at < echoes.length; at++) {
            addSignals(closest.get(at), (float) echoes[at], places, signals);
        }
        Stream.of(taste.items(), taste.unwanted()).flatMapToInt(Arrays::stream).forEach(leftOut::clear);
        Arrays.stream(items).forEach(listed::clear);
        return new Shortlist(items, signals);
    }

    private void readInterests(Taste taste) {
        tags.clear();
        topics.clear();
        for (int tag : taste.tags()) {
            tags.add(tag, 1);
        }
        Index.weigh(tags, index.rarity());
        for (int item : taste.items()) {
            index.itemTerms().addRowTo(topics, item, 1);
        }
        for (int word : taste.words()) {
            topics.add(word, index.rarity()[word] / 10);
        }
        for (int at = 0; at < tags.size(); at++) {
            topics.add(tags.key(at), tags.get(tags.key(at)));
        }
    }

    private List<Neighbours.Neighbour> withinBudget(List<Neighbours.Neighbour> all) {
        int taken = 0;
        for (int saves = 0; taken < all.size() && saves < MOST_SAVES_READ; taken++) {
            saves += index.ratings().size(all.get(taken).user());
        }
        return all.subList(0, taken);
    }

    /** Empties the votes. */
    private void listBest(int most, Int2IntMap places) {
        var best = new Best(most);
        for (int at = 0; at < votes.size(); at++) {
            int item = votes.key(at);
            if (!leftOut.get(item)) {
                best.offer(item, votes.get(item));
            }
        }
        votes.clear();
        for (int item : best.take()) {
            places.putIfAbsent(item, places.size());
        }
    }

    /** How much a neighbour has in common with the others. */
    private double echo(Neighbours.Neighbour neighbour) {
        int saves = index.ratings().size(neighbour.user());
        return Math.max(0, index.ratings().dot(neighbour.user(), votes) - neighbour.vote() * saves) / Math.sqrt(saves);
    }

    private void addSignals(Neighbours.Neighbour neighbour, float echo, Int2IntMap places, float[][] signals) {
        var ratings = index.ratings();
        float[] weights = neighbour.weights();
        for (int at = ratings.start(neighbour.user()), end = ratings.end(neighbour.user()); at < end; at++) {
            if (listed.get(ratings.column(at))) {
                float[] strengths = signals[places.get(ratings.column(at))];
                for (int signal = 0; signal < weights.length; signal++) {
                    strengths[signal] += weights[signal];
                }
                float share = 1 / strengths[Signal.POPULAR.ordinal()];
                strengths[Signal.PRAISED.ordinal()] += (ratings.value(at) - 1) * neighbour.closeness();
                strengths[Signal.MEAN_WALK.ordinal()] += share * weights[Signal.WALK.ordinal()];
                strengths[Signal.ECHO.ordinal()] += share * echo;
                strengths[Signal.NICHE.ordinal()] += share;
            }
        }
    }
}
