package hunch.server.problem;

import static java.util.Objects.requireNonNull;

import hunch.engine.extraction.Standing;
import hunch.engine.model.ProblemSelection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Chooses what to ask next in one game of one study. It lives on the event loop. */
public final class ProblemPool {
    /** A problem taken for a segment. Votes on one that had retired test the players, and do not count. */
    public record Choice(long id, boolean counts) {}

    /** Odd, so it reorders ids without merging any: what is played first is a sample of the whole study. */
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private static final class Entry {
        final long id;
        Standing standing;
        int inPlay;

        Entry(long id, Standing standing) {
            this.id = id;
            this.standing = standing;
        }
    }

    private final boolean mayAskAgain;
    private final Map<Long, Entry> byId = new HashMap<>();
    private final List<Entry> all = new ArrayList<>();
    private final NavigableSet<Entry> open;

    public ProblemPool(ProblemSelection selection) {
        mayAskAgain = selection.mayAskAgain();
        // One that is being played may be settled in a moment, so it waits behind all those that are not.
        open = new TreeSet<>(Comparator.<Entry>comparingInt(entry -> entry.inPlay)
                .thenComparing(entry -> entry.standing, selection.order())
                .thenComparingLong(entry -> entry.id * SCATTER));
    }

    /** Adds the problems that it does not have yet. */
    public void add(Map<Long, Standing> standings) {
        standings.forEach((id, standing) -> {
            var entry = new Entry(id, standing);
            if (byId.putIfAbsent(id, entry) == null) {
                all.add(entry);
                if (standing.isOpen()) {
                    open.add(entry);
                }
            }
        });
    }

    /**
     * Up to {@code count} problems, best first.
     *
     * @param asked whether any of the players has ever been asked a problem
     * @param played what this match has played, which never comes again
     */
    public List<Long> choose(int count, Predicate<Long> asked, Set<Long> played, Random random) {
        Set<Long> chosen = new LinkedHashSet<>();
        Predicate<Entry> fresh = entry -> !asked.test(entry.id) && !played.contains(entry.id);
        Predicate<Entry> again = entry -> mayAskAgain && !played.contains(entry.id);
        for (var entries = open.iterator(); entries.hasNext() && chosen.size() < count; ) {
            Optional.of(entries.next()).filter(fresh).ifPresent(entry -> chosen.add(entry.id));
        }
        for (var wanted : List.of(again.and(entry -> entry.standing.isOpen()), fresh, again)) {
            int start = all.isEmpty() ? 0 : random.nextInt(all.size());
            for (int i = 0; i < all.size() && chosen.size() < count; i++) {
                Optional.of(all.get((start + i) % all.size())).filter(wanted).ifPresent(entry -> chosen.add(entry.id));
            }
        }
        return List.copyOf(chosen);
    }

    /** Marks a problem as being played, until it is released. */
    public Choice take(long id) {
        return new Choice(id, change(id, entry -> entry.inPlay++).standing.isOpen());
    }

    public void release(Choice choice) {
        change(choice.id(), entry -> entry.inPlay--);
    }

    public void update(long id, Standing standing) {
        change(id, entry -> entry.standing = standing);
    }

    private Entry change(long id, Consumer<Entry> change) {
        var entry = requireNonNull(byId.get(id));
        open.remove(entry);
        change.accept(entry);
        if (entry.standing.isOpen()) {
            open.add(entry);
        }
        return entry;
    }
}
