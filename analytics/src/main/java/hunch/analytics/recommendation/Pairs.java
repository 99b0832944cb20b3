package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Pairs of numbers in any order, on their way into a matrix. */
final class Pairs {
    private final Sparse.Writer firsts = new Sparse.Writer();
    private final IntArrayList seconds = new IntArrayList();

    void add(int first, int second) {
        firsts.add(first, 1);
        firsts.endRow();
        seconds.add(second);
    }

    int second(int position) {
        return seconds.getInt(position);
    }

    /** For each first number, the positions at which it came. */
    Sparse positionsByFirst(int height) {
        return firsts.toMatrix(height).transposed();
    }

    /** How often each pair came. */
    Sparse counted(int height, int width) {
        var positions = positionsByFirst(height);
        return Sparse.of(height, width, (sums, first) -> {
            for (int at = positions.start(first); at < positions.end(first); at++) {
                sums.add(second(positions.column(at)), 1);
            }
        });
    }
}
