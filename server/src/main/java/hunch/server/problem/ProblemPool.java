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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses what to ask next in one game of one study. It lives on the event loop. */
public final class ProblemPool {
    /** A problem taken for a segment. Votes on one that had retired test the players, and do not count. */
    public record Choice(long id, boolean retired, boolean counts) {}

    /** Odd, so it reorders ids without merging any: what is played first is a sample of the whole study. */
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    /** Of a problem that the miner has not read yet. */
    private static final double USUAL_DOUBT = 0.4;
    /** How far chance can move a problem up, so that players do not meet only the hardest. */
    private static final double CHANCE = 0.5;

    private static final int MOST_TRIES = 100;

    private static final class Entry {
        final long id;
        Standing standing;
        int inPlay;
        double doubt = USUAL_DOUBT;

        Entry(long id, Standing standing) {
            this.id = id;
            this.standing = standing;
        }

        double worth() {
            return doubt + CHANCE * (id * SCATTER >>> 11) / (1L << 53);
        }
    }

    private final boolean mayAskAgain;
    private final Map<Long, Entry> byId = new HashMap<>();
    private final List<Entry> all = new ArrayList<>();
    /** Some of these may have changed their state since. */
    private final List<Entry> settled = new ArrayList<>();

    private final List<Entry> gold = new ArrayList<>();
    private final NavigableSet<Entry> open;

    public ProblemPool(ProblemSelection selection) {
        mayAskAgain = selection.mayAskAgain();
        // One that is being played may be settled in a moment, so it waits behind all those that are not.
        open = new TreeSet<>(Comparator.<Entry>comparingInt(entry -> entry.inPlay)
                .thenComparing(entry -> entry.standing, selection.order())
                .thenComparingDouble(entry -> -entry.worth())
                .thenComparingLong(entry -> entry.id));
    }

    /** Adds the problems, or brings them up to date. */
    public void update(Map<Long, Standing> standings) {
        standings.forEach(this::update);
    }

    /** How unsure the miner is of each problem, from 0 to 1. */
    public void doubt(Map<Long, Double> doubts) {
        doubts.forEach((id, doubt) -> {
            if (byId.containsKey(id)) {
                change(id, entry -> entry.doubt = doubt);
            }
        });
    }

    /**
     * Up to {@code count} problems, best first.
     *
     * @param asked whether any of the players has ever been asked a problem
     * @param played what this match has played, which never comes again
     * @param check whether to prefer those whose answers are known: gold ones, and failing that settled ones
     */
    public List<Long> choose(int count, Predicate<Long> asked, Set<Long> played, boolean check, Random random) {
        Set<Long> chosen = new LinkedHashSet<>();
        Predicate<Entry> allowed =
                entry -> entry.standing.state() != Standing.State.DROPPED && !played.contains(entry.id);
        Predicate<Entry> fresh = allowed.and(entry -> !asked.test(entry.id));
        if (check) {
            for (var known : List.of(gold, settled)) {
                fromAnywhere(known, random)
                        .limit(MOST_TRIES)
                        .filter(fresh.and(entry -> !entry.standing.isOpen()))
                        .limit((long) count - chosen.size())
                        .forEach(entry -> chosen.add(entry.id));
            }
        }
        for (var entries = open.iterator(); entries.hasNext() && chosen.size() < count; ) {
            Optional.of(entries.next()).filter(fresh).ifPresent(entry -> chosen.add(entry.id));
        }

        for (var wanted :
                mayAskAgain ? List.of(allowed.and(entry -> entry.standing.isOpen()), fresh, allowed) : List.of(fresh)) {
            fromAnywhere(all, random)
                    .takeWhile(_ -> chosen.size() < count)
                    .filter(wanted)
                    .forEach(entry -> chosen.add(entry.id));
        }
        return List.copyOf(chosen);
    }

    /**
     * For someone's very first segment, which teaches the game: in place of a problem that nobody has played, one that the house is
     * likely to get right.
     */
    public long easierThan(long id, Random random) {
        var usual = requireNonNull(byId.get(id));
        return Stream.concat(Stream.of(usual), fromAnywhere(all, random).limit(MOST_TRIES))
                .filter(entry -> entry.equals(usual)
                        || (usual.standing.equals(Standing.UNPLAYED)
                                && entry.standing.equals(Standing.UNPLAYED)
                                && entry.inPlay == 0))
                .min(Comparator.comparingDouble(entry -> entry.doubt))
                .orElseThrow()
                .id;
    }

    /** Marks a problem as being played, until it is released. Unless {@code mayCount}, its votes will only test. */
    public Choice take(long id, boolean mayCount) {
        boolean isOpen = change(id, entry -> entry.inPlay++).standing.isOpen();
        return new Choice(id, !isOpen, isOpen && mayCount);
    }

    public void release(Choice choice) {
        change(choice.id(), entry -> entry.inPlay--);
    }

    public void update(long id, Standing standing) {
        var before = byId.computeIfAbsent(id, _ -> {
                    var entry = new Entry(id, Standing.UNPLAYED);
                    all.add(entry);
                    open.add(entry);
                    return entry;
                })
                .standing;
        if (!before.equals(standing)) {
            var changed = change(id, entry -> entry.standing = standing);
            if (before.state() != standing.state() && standing.state() == Standing.State.GOLD) {
                gold.add(changed);
            } else if (before.state() != standing.state() && standing.state() == Standing.State.SETTLED) {
                settled.add(changed);
            }
        }
    }

    private static Stream<Entry> fromAnywhere(List<Entry> entries, Random random) {
        int start = entries.isEmpty() ? 0 : random.nextInt(entries.size());
        return IntStream.range(0, entries.size()).mapToObj(step -> entries.get((start + step) % entries.size()));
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
