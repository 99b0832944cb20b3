package hunch.analytics.recommendation;

import java.util.stream.IntStream;

/**
 * Equations 5.2 to 5.5 between the rows of a matrix. A missing entry counts as 0 in means and sums, as table 5.2 has it:
 * over shared entries alone, the coefficient is nearly always 0/0.
 */
final class Pearson {
    private final Sparse rows;
    private final Sparse columns;
    private final int significance;
    private final double usedColumns;
    private final float[] means;
    private final float[] spreads;

    /** @param significance γ or δ: how many shared entries give the coefficient its full weight */
    Pearson(Sparse rows, int significance) {
        this.rows = rows;
        this.significance = significance;
        columns = rows.transposed();
        usedColumns = Math.max(
                1,
                IntStream.range(0, columns.height())
                        .filter(column -> columns.size(column) > 0)
                        .count());
        means = new float[rows.height()];
        spreads = new float[rows.height()];
        for (int row = 0; row < rows.height(); row++) {
            double sum = 0;
            double squares = 0;
            for (int at = rows.start(row); at < rows.end(row); at++) {
                sum += rows.value(at);
                squares += (double) rows.value(at) * rows.value(at);
            }
            means[row] = (float) (sum / usedColumns);
            spreads[row] = (float) Math.sqrt(Math.max(0, squares - sum * sum / usedColumns));
        }
    }

    Sparse rows() {
        return rows;
    }

    Sparse columns() {
        return columns;
    }

    float mean(int row) {
        return means[row];
    }

    /** Sim′ between a row, whose entries are in {@code spread}, and another. */
    double between(int row, Sums spread, int other) {
        int shared = 0;
        double products = 0;
        for (int at = rows.start(other); at < rows.end(other); at++) {
            float value = spread.get(rows.column(at));
            shared += value > 0 ? 1 : 0;
            products += value * rows.value(at);
        }
        if (shared == 0 || spreads[row] == 0 || spreads[other] == 0) {
            return 0;
        }
        double coefficient =
                (products - usedColumns * means[row] * means[other]) / ((double) spreads[row] * spreads[other]);
        return Math.min(1, coefficient) * Math.min(shared, significance) / significance;
    }
}
