package hunch.analytics.neural;

/** A matrix of weights. */
public final class Parameter {
    final float[][] values;
    private float[][] transposed = {};

    Parameter(int rows, int columns) {
        values = new float[rows][columns];
    }

    synchronized float[][] transposed() {
        if (transposed.length == 0) {
            transposed = Rows.transposed(values);
        }
        return transposed;
    }

    synchronized void changed() {
        transposed = new float[0][];
    }
}
