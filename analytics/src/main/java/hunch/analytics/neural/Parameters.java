package hunch.analytics.neural;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** All the weights of one network, in the order in which it made them. */
public final class Parameters {
    final List<Parameter> all = new ArrayList<>();
    private final SplittableRandom random;

    public Parameters(long seed) {
        random = new SplittableRandom(seed);
    }

    /** A layer's weights, drawn as Glorot and Bengio (2010) advise. */
    public Parameter layer(int rows, int columns) {
        var layer = table(rows, columns);
        double bound = Math.sqrt(6.0 / (rows + columns));
        for (float[] row : layer.values) {
            for (int i = 0; i < columns; i++) {
                row[i] = (float) random.nextDouble(-bound, bound);
            }
        }
        return layer;
    }

    /** Biases or embeddings, which start at zero. */
    public Parameter table(int rows, int columns) {
        var table = new Parameter(rows, columns);
        all.add(table);
        return table;
    }

    /** Takes the values of another network of the same shape. */
    public void copyFrom(Parameters other) {
        for (int index = 0; index < all.size(); index++) {
            var parameter = all.get(index);
            float[][] source = other.all.get(index).values;
            Arrays.setAll(parameter.values, row -> source[row].clone());
            parameter.changed();
        }
    }

    /** Each row as a scale and 16-bit whole numbers, which halves the size and changes no result that matters. */
    public void write(DataOutputStream out) throws IOException {
        for (var parameter : all) {
            for (float[] row : parameter.values) {
                float largest = Float.MIN_NORMAL * Short.MAX_VALUE;
                for (float value : row) {
                    largest = Math.max(largest, Math.abs(value));
                }
                float scale = largest / Short.MAX_VALUE;
                var bytes = ByteBuffer.allocate(Float.BYTES + Short.BYTES * row.length)
                        .putFloat(scale);
                for (float value : row) {
                    bytes.putShort((short) Math.round(value / scale));
                }
                out.write(bytes.array());
            }
        }
    }

    public void read(ByteBuffer in) {
        for (var parameter : all) {
            for (float[] row : parameter.values) {
                float scale = in.getFloat();
                for (int i = 0; i < row.length; i++) {
                    row[i] = scale * in.getShort();
                }
            }
            parameter.changed();
        }
    }
}
