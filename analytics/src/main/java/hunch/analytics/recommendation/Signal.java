package hunch.analytics.recommendation;

/** What speaks for or against an item. Each has a weight and a strength to start from, which a community's saves correct. */
enum Signal {
    /** Reached by a random walk from the person's saves through those who share them. */
    WALK(1, 0.02),
    /** Saved by people whose saves are like the person's. */
    SHARED_SAVES(1, 0.1),
    CLOSE_SHARED_SAVES(0.5, 0.001),
    /** How many of its savers have any save in common with the person. */
    ACQUAINTED(0, 2),
    SHARED_TAGS(0.5, 0.02),
    FOLLOWED(1.5, 1),
    FOLLOWED_AND_CHOOSY(0.5, 0.05),
    FOLLOWED_BY_FOLLOWED(0.2, 0.1),
    /** A neighbour gave it a subjective tag. */
    PRAISED(0.3, 1),
    MEAN_WALK(0, 0.01),
    /** Its savers are close to the person's other neighbours, so it is telling if those have passed it by. */
    ECHO(0, 0.1),
    /** The share of its savers who are neighbours. */
    NICHE(0, 0.5),
    OWN_TAGS(1.5, 0.2),
    /** Its tags and title are like those of the person's saves. */
    TOPIC(1, 1),
    POPULAR(1, 3);

    static final int COUNT = values().length;

    /** Those before this one are plain sums over the neighbours who saved the item. */
    static final int OF_NEIGHBOURS = PRAISED.ordinal();

    final double usualWeight;
    final double usualStrength;

    Signal(double usualWeight, double usualStrength) {
        this.usualWeight = usualWeight;
        this.usualStrength = usualStrength;
    }
}
