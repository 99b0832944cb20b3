package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says why one person is offered an item. Each reason is checked against the whole community, not the shortlist. */
final class Reasons {
    private static final List<String> SMALL_NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final int USES_THAT_ARE_A_LOT = 3;
    private static final int SAVERS_LOOKED_AT = 5;

    private record Reason(double weight, Supplier<Optional<String>> text) {}

    private final Index index;
    private final Weights weights;
    private final Taste taste;
    private final Int2IntOpenHashMap tagUses = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap inCommon = new Int2IntOpenHashMap();
    private final BitSet items = new BitSet();

    Reasons(Index index, Weights weights, Taste taste) {
        this.index = index;
        this.weights = weights;
        this.taste = taste;
        for (int item : taste.items()) {
            items.set(item);
        }
        for (int tag : taste.tags()) {
            tagUses.addTo(tag, 1);
        }
    }

    static String people(long count) {
        return number(count) + (count == 1 ? " person" : " people");
    }

    static String savedBy(int savers) {
        return savers == 0 ? "one of the pages in TagTwins" : "saved by " + people(savers);
    }

    /** The true one that did most for it. */
    String of(int item, float[] features) {
        return Stream.of(
                        new Reason(weight(features, Signal.FOLLOWED, Signal.FOLLOWED_AND_CHOOSY), () -> followed(item)),
                        new Reason(
                                weight(features, Signal.WALK, Signal.SHARED_SAVES, Signal.CLOSE_SHARED_SAVES),
                                () -> sharedSaves(item)),
                        new Reason(
                                weight(features, Signal.OWN_TAGS, Signal.TOPIC),
                                () -> ownTag(item).or(() -> topic(item))))
                .sorted(Comparator.comparingDouble(reason -> -reason.weight()))
                .flatMap(reason -> reason.text().get().stream())
                .findFirst()
                .orElseGet(() -> savedBy(index.savers().size(item)));
    }

    private double weight(float[] features, Signal... signals) {
        double sum = 0;
        for (var signal : signals) {
            sum += weights.of(signal, features);
        }
        return sum;
    }

    private Optional<String> followed(int item) {
        long count = Arrays.stream(taste.follows())
                .filter(user -> index.savers().has(item, user))
                .count();
        return count == 0 ? Optional.empty() : Optional.of("saved by " + people(count) + " you follow");
    }

    private Optional<String> sharedSaves(int item) {
        var savers = index.savers();
        int most = 0;
        for (int at = savers.start(item);
                at < savers.end(item) && (most == 0 || at < savers.start(item) + SAVERS_LOOKED_AT);
                at++) {
            most = Math.max(most, inCommon.computeIfAbsent(savers.column(at), this::countInCommon));
        }
        return most == 0
                ? Optional.empty()
                : Optional.of("saved by someone who has " + number(most) + (most == 1 ? " bookmark" : " bookmarks")
                        + " in common with you");
    }

    private int countInCommon(int user) {
        var saved = index.ratings();
        int count = 0;
        for (int at = saved.start(user); at < saved.end(user); at++) {
            count += items.get(saved.column(at)) ? 1 : 0;
        }
        return count;
    }

    private Optional<String> ownTag(int item) {
        return strongestTerm(item, term -> Math.sqrt(tagUses.get(term)))
                .map(tag -> (tagUses.get(tag.intValue()) >= USES_THAT_ARE_A_LOT
                                ? "you tag a lot with "
                                : "you have used the tag ")
                        + name(tag));
    }

    private Optional<String> topic(int item) {
        var terms = index.itemTerms();
        var own = new IntOpenHashSet(taste.words());
        for (int saved : taste.items()) {
            Arrays.stream(terms.columnsOf(saved)).forEach(own::add);
        }
        return strongestTerm(item, term -> own.contains(term) ? 1 : 0)
                .map(term -> "shares the word “" + name(term) + "” with a page you saved");
    }

    private Optional<Integer> strongestTerm(int item, IntToDoubleFunction interest) {
        var terms = index.itemTerms();
        var best = new Best(1);
        for (int at = terms.start(item); at < terms.end(item); at++) {
            double strength = terms.value(at) * interest.applyAsDouble(terms.column(at));
            if (strength > 0) {
                best.offer(terms.column(at), (float) strength);
            }
        }
        return Arrays.stream(best.take()).boxed().findFirst();
    }

    private String name(int term) {
        return index.community().catalogue().terms().get(term);
    }

    private static String number(long count) {
        return count < SMALL_NUMBERS.size() ? SMALL_NUMBERS.get((int) count) : Long.toString(count);
    }
}
