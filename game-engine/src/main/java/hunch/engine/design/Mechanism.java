package hunch.engine.design;

/** Who is rewarded when a segment is passed (section 4.3.4). */
public enum Mechanism {
    /** Everyone, equally. */
    COLLABORATIVE,
    /** Only those who solved it. */
    COMPETITIVE,
    /** Those who solved it, and those who helped them. */
    HYBRID
}
