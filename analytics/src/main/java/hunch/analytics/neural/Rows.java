package hunch.analytics.neural;

/** Arithmetic on matrices held as arrays of rows, in the loop shapes that the JIT turns into vector instructions. */
final class Rows {
    /** Rows of the right-hand matrix used at a time, so that they stay in the processor's cache. */
    private static final int BLOCK = 16;

    private Rows() {}

    /** {@code sum += left × right}. */
    static void addProduct(float[][] sum, float[][] left, float[][] right) {
        for (int from = 0; from < right.length; from += BLOCK) {
            for (int row = 0; row < sum.length; row++) {
                addWeighted(sum[row], left[row], right, from, Math.min(right.length, from + BLOCK));
            }
        }
    }

    /** {@code sum += weights × rows}, over some of the rows. */
    static void addWeighted(float[] sum, float[] weights, float[][] rows, int from, int to) {
        int k = from;
        for (; k + 4 <= to; k += 4) {
            addFour(sum, weights, rows, k);
        }
        for (; k < to; k++) {
            add(sum, weights[k], rows[k]);
        }
    }

    static void add(float[] sum, float weight, float[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * row[i];
        }
    }

    /** {@code sum += one ⊙ other}. */
    static void addTimes(float[] sum, float[] one, float[] other) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += one[i] * other[i];
        }
    }

    static float dot(float[] one, float[] other) {
        float even = 0;
        float odd = 0;
        for (int i = 0; i + 1 < one.length; i += 2) {
            even += one[i] * other[i];
            odd += one[i + 1] * other[i + 1];
        }
        return even + odd + (one.length % 2 == 0 ? 0 : one[one.length - 1] * other[one.length - 1]);
    }

    static float[][] transposed(float[][] rows) {
        float[][] columns = new float[rows[0].length][rows.length];
        for (int from = 0; from < rows.length; from += BLOCK) {
            for (int column = 0; column < columns.length; column++) {
                for (int row = from; row < Math.min(rows.length, from + BLOCK); row++) {
                    columns[column][row] = rows[row][column];
                }
            }
        }
        return columns;
    }

    /** Four is the most that the JIT still vectorises. */
    private static void addFour(float[] sum, float[] weights, float[][] rows, int k) {
        float w0 = weights[k];
        float w1 = weights[k + 1];
        float w2 = weights[k + 2];
        float w3 = weights[k + 3];
        float[] r0 = rows[k];
        float[] r1 = rows[k + 1];
        float[] r2 = rows[k + 2];
        float[] r3 = rows[k + 3];
        for (int i = 0; i < sum.length; i++) {
            sum[i] += w0 * r0[i] + w1 * r1[i] + w2 * r2[i] + w3 * r3[i];
        }
    }
}
