package hunch.analytics.text;

/** Dunning's −2 log λ, one-sided, as in section 3.4.4 of Chan (2009). */
public final class LikelihoodRatio {
    private LikelihoodRatio() {}

    /** How surely something is commoner in one group of sentences than in the rest; 0 if it is not. */
    public static double of(long hitsInGroup, long groupSize, long hitsInRest, long restSize) {
        if (hitsInGroup * (double) restSize <= hitsInRest * (double) groupSize) {
            return 0;
        }
        return 2
                * (logLikelihood(hitsInGroup, groupSize)
                        + logLikelihood(hitsInRest, restSize)
                        - logLikelihood(hitsInGroup + hitsInRest, groupSize + restSize));
    }

    private static double logLikelihood(long hits, long size) {
        return share(hits, size) + share(size - hits, size);
    }

    private static double share(long count, long size) {
        return count <= 0 ? 0 : count * Math.log((double) count / size);
    }
}
