package hunch.analytics.intent;

/** A post as numbers: some that every post has, and then a few out of many. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, and are the whole cost of training.
record Numbers(float[] dense, int[] indices, float[] values) {
    double times(double[] weights) {
        double sum = 0;
        for (int i = 0; i < dense.length; i++) {
            sum += dense[i] * weights[i];
        }
        for (int i = 0; i < indices.length; i++) {
            sum += values[i] * weights[dense.length + indices[i]];
        }
        return sum;
    }

    void addTo(double[] sum, double factor) {
        for (int i = 0; i < dense.length; i++) {
            sum[i] += factor * dense[i];
        }
        for (int i = 0; i < indices.length; i++) {
            sum[dense.length + indices[i]] += factor * values[i];
        }
    }
}
