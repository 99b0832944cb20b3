package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** A matrix that is mostly zeros. A row's entries are those from {@link #start} up to {@link #end}. */
final class Sparse {
    interface Reweighing {
        double of(int row, int column, float value);
    }

    /** Takes entries row after row. */
    static final class Writer {
        private final IntArrayList starts = IntArrayList.of(0);
        private final IntArrayList columns = new IntArrayList();
        private final FloatArrayList values = new FloatArrayList();

        void add(int column, float value) {
            columns.add(column);
            values.add(value);
        }

        void endRow() {
            starts.add(columns.size());
        }

        /** Empties the sums into a row. */
        void addRow(Sums sums) {
            for (int at = 0; at < sums.size(); at++) {
                add(sums.key(at), sums.get(sums.key(at)));
            }
            sums.clear();
            endRow();
        }

        Sparse toMatrix(int width) {
            return new Sparse(width, starts.toIntArray(), columns.toIntArray(), values.toFloatArray());
        }
    }

    private final int width;
    private final int[] starts;
    private final int[] columns;
    private final float[] values;

    private Sparse(int width, int[] starts, int[] columns, float[] values) {
        this.width = width;
        this.starts = starts;
        this.columns = columns;
        this.values = values;
    }

    /** Each row is what {@code filler} adds up for it. */
    static Sparse of(int height, int width, ObjIntConsumer<Sums> filler) {
        var writer = new Writer();
        var sums = new Sums(width);
        for (int row = 0; row < height; row++) {
            filler.accept(sums, row);
            writer.addRow(sums);
        }
        return writer.toMatrix(width);
    }

    int height() {
        return starts.length - 1;
    }

    int width() {
        return width;
    }

    int entries() {
        return columns.length;
    }

    int start(int row) {
        return starts[row];
    }

    int end(int row) {
        return starts[row + 1];
    }

    int size(int row) {
        return starts[row + 1] - starts[row];
    }

    int column(int entry) {
        return columns[entry];
    }

    float value(int entry) {
        return values[entry];
    }

    int[] columnsOf(int row) {
        return Arrays.copyOfRange(columns, start(row), end(row));
    }

    /** The row must be in order of column, as those of a transposed matrix are. */
    boolean has(int row, int column) {
        return Arrays.binarySearch(columns, start(row), end(row), column) >= 0;
    }

    void addRowTo(Sums sums, int row, float times) {
        for (int at = starts[row], end = starts[row + 1]; at < end; at++) {
            sums.add(columns[at], times * values[at]);
        }
    }

    float dot(int row, Sums other) {
        float sum = 0;
        for (int at = start(row); at < end(row); at++) {
            sum += values[at] * other.get(columns[at]);
        }
        return sum;
    }

    Sparse transposed() {
        int[] newStarts = new int[width + 1];
        for (int column : columns) {
            newStarts[column + 1]++;
        }
        for (int column = 0; column < width; column++) {
            newStarts[column + 1] += newStarts[column];
        }
        int[] next = newStarts.clone();
        int[] rows = new int[columns.length];
        float[] moved = new float[columns.length];
        for (int row = 0; row < height(); row++) {
            for (int at = start(row); at < end(row); at++) {
                int to = next[columns[at]]++;
                rows[to] = row;
                moved[to] = values[at];
            }
        }
        return new Sparse(height(), newStarts, rows, moved);
    }

    Sparse reweighed(Reweighing reweighing) {
        float[] weighed = new float[values.length];
        for (int row = 0; row < height(); row++) {
            for (int at = start(row); at < end(row); at++) {
                weighed[at] = (float) reweighing.of(row, columns[at], values[at]);
            }
        }
        return new Sparse(width, starts, columns, weighed);
    }

    /** With the largest entries of each row, and no more than that many. */
    Sparse strongest(int most) {
        var writer = new Writer();
        var best = new Best(most);
        for (int row = 0; row < height(); row++) {
            for (int at = start(row); at < end(row); at++) {
                if (size(row) <= most) {
                    writer.add(columns[at], values[at]);
                } else {
                    best.offer(at, values[at]);
                }
            }
            for (int at : best.take()) {
                writer.add(columns[at], values[at]);
            }
            writer.endRow();
        }
        return writer.toMatrix(width);
    }
}
