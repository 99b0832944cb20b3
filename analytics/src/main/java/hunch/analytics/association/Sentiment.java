package hunch.analytics.association;

/** Which opinion words decide a feature's polarity (section 3.5.3). */
public enum Sentiment {
    /** All in its sentence. */
    ALL,
    /** Those given to it. With none, it follows most of the sentence's other features. */
    FOA,
    /** Those given to it. With none, all in its sentence. */
    FOA_STAR
}
