package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * Keeps the keys with the highest scores of all that it is offered. Ties fall by a hash of the key, since its order follows
 * the file's and could tell of hidden saves.
 */
final class Best {
    private final int most;

    /** Each a score and then a key, so that plain sorting ranks them. It is cut down to the best whenever it fills. */
    private final long[] kept;

    private int size;
    private float bar = Float.NEGATIVE_INFINITY;

    Best(int most) {
        this.most = most;
        kept = new long[2 * most + 1];
    }

    void offer(int key, float score) {
        if (score >= bar) {
            keep((long) inOrder(Float.floatToRawIntBits(score)) << 32 | Integer.toUnsignedLong(HashCommon.mix(key)));
        }
    }

    void addAll(Best other) {
        for (int at = 0; at < other.size; at++) {
            keep(other.kept[at]);
        }
    }

    /** The keys, best first. It is then empty. */
    int[] take() {
        return take(new float[size]);
    }

    /** Also fills in their scores. */
    int[] take(float[] scores) {
        cutDown();
        int[] keys = new int[size];
        for (int rank = 0; rank < keys.length; rank++) {
            keys[rank] = HashCommon.invMix((int) kept[--size]);
            scores[rank] = scoreOf(kept[size]);
        }
        bar = Float.NEGATIVE_INFINITY;
        return keys;
    }

    private void keep(long packed) {
        kept[size++] = packed;
        if (size == kept.length) {
            cutDown();
            bar = scoreOf(kept[0]);
        }
    }

    private void cutDown() {
        Arrays.sort(kept, 0, size);
        int dropped = Math.max(0, size - most);
        size -= dropped;
        System.arraycopy(kept, dropped, kept, 0, size);
    }

    private static float scoreOf(long packed) {
        return Float.intBitsToFloat(inOrder((int) (packed >> 32)));
    }

    /** Makes the bits of floats sort as the floats do, and is its own inverse. */
    private static int inOrder(int bits) {
        return bits ^ (bits >> 31 & Integer.MAX_VALUE);
    }
}
