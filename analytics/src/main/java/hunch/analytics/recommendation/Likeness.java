package hunch.analytics.recommendation;

import java.util.Comparator;
import java.util.stream.IntStream;

/** Equations 5.6 and 5.7: how alike users are, or items, by saves and by tags. One thread may use it. */
final class Likeness {
    interface Listener {
        void alike(int other, double similarity);
    }

    private final Pearson bySaves;
    private final Pearson byTags;
    private final double alpha;
    private final Sums saves;
    private final Sums tags;
    private final Sums shared;

    Likeness(Pearson bySaves, Pearson byTags, double alpha) {
        this.bySaves = bySaves;
        this.byTags = byTags;
        this.alpha = alpha;
        saves = new Sums(bySaves.rows().width());
        tags = new Sums(byTags.rows().width());
        shared = new Sums(bySaves.rows().height());
    }

    /** Tells of every other row that has at least so many entries in common with this one, in both matrices together. */
    void forEach(int row, int leastShared, Listener listener) {
        bySaves.rows().addRowTo(saves, row, 1);
        byTags.rows().addRowTo(tags, row, 1);
        // A row that shares enough also shares all but one without the commonest tag, whose list is the longest to
        // walk.
        int skipped = leastShared > 2 ? commonestTag() : Names.UNKNOWN;
        count(saves, bySaves.columns(), Names.UNKNOWN);
        if (alpha < 1) {
            count(tags, byTags.columns(), skipped);
        }
        int needed = skipped == Names.UNKNOWN ? leastShared : leastShared - 1;
        for (int at = 0; at < shared.size(); at++) {
            int other = shared.key(at);
            if (shared.get(other) >= needed && other != row) {
                listener.alike(
                        other,
                        alpha * bySaves.between(row, saves, other) + (1 - alpha) * byTags.between(row, tags, other));
            }
        }
        saves.clear();
        tags.clear();
        shared.clear();
    }

    private int commonestTag() {
        return IntStream.range(0, tags.size())
                .map(tags::key)
                .boxed()
                .max(Comparator.comparingInt(byTags.columns()::size))
                .orElse(Names.UNKNOWN);
    }

    private void count(Sums entries, Sparse holders, int skipped) {
        for (int entry = 0; entry < entries.size(); entry++) {
            int column = entries.key(entry);
            if (column != skipped) {
                for (int at = holders.start(column), end = holders.end(column); at < end; at++) {
                    shared.add(holders.column(at), 1);
                }
            }
        }
    }
}
