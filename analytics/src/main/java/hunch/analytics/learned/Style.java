package hunch.analytics.learned;

/** A way of marking opinions. Data sets differ in theirs, and a model that is not told which is which does worse on all. */
public enum Style {
    /** A lone sentence: the fewest words that judge, and only features that are named, as SemEval marks them. */
    TERSE,
    /** A whole review: longer phrases, and implied features too, as DMASTE marks them. */
    PHRASAL,
    /** Any other way. It helps to train the model, but nothing is mined in it. */
    OTHER
}
