package hunch.analytics.recommendation;

/**
 * The items worth a close look for one person.
 *
 * @param signals for each item, the strength of each {@link Signal}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Shortlist(int[] items, float[][] signals) {
    /** Each signal counts twice: once for being there at all, and once for being stronger than usual. */
    static final int FEATURES = 2 * Signal.COUNT;

    float[][] features(float[] scales) {
        float[][] features = new float[items.length][FEATURES];
        for (int at = 0; at < items.length; at++) {
            for (int signal = 0; signal < Signal.COUNT; signal++) {
                if (signals[at][signal] > 0) {
                    float share = signals[at][signal] / scales[signal];
                    features[at][signal] = (float) Math.log(1 + 50 * share) / 4;
                    features[at][Signal.COUNT + signal] = (float) Math.log(1 + share);
                }
            }
        }
        return features;
    }
}
