package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.ints.Int2DoubleFunction;

/** A long vector that is filled and emptied often, at a cost that depends only on the keys used. */
final class Sums {
    private final float[] values;
    private final int[] keys;
    private int size;

    Sums(int length) {
        values = new float[length];
        keys = new int[length + 1];
    }

    /** The amount must be above zero, since a zero marks a key that is not in use. */
    void add(int key, float amount) {
        float before = values[key];
        // Whether a key is new is too random to branch on.
        keys[size] = key;
        size += (Float.floatToRawIntBits(before) - 1) >>> 31;
        values[key] = before + amount;
    }

    float get(int key) {
        return values[key];
    }

    /** How many keys are in use. */
    int size() {
        return size;
    }

    int key(int at) {
        return keys[at];
    }

    /** The keys with the largest sums, largest first. */
    int[] largest(int most) {
        var best = new Best(most);
        for (int at = 0; at < size; at++) {
            best.offer(keys[at], values[keys[at]]);
        }
        return best.take();
    }

    /** Replaces each sum by a weight for it, and scales those to a length of 1. */
    void normalise(Int2DoubleFunction weights) {
        double squares = 0;
        for (int at = 0; at < size; at++) {
            values[keys[at]] = (float) weights.get(keys[at]);
            squares += values[keys[at]] * values[keys[at]];
        }
        float scale = (float) (1 / Math.sqrt(squares));
        for (int at = 0; at < size; at++) {
            values[keys[at]] *= scale;
        }
    }

    void clear() {
        for (int at = 0; at < size; at++) {
            values[keys[at]] = 0;
        }
        size = 0;
    }
}
