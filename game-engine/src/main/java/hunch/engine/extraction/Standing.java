package hunch.engine.extraction;

/** How near a problem is to being settled: its best answer's support and givers, how many answers are accepted, and whether it is still asked. */
public record Standing(int votes, int support, int givers, int accepted, State state) {
    public static final Standing UNPLAYED = new Standing(0, 0, 0, 0, State.OPEN);

    public enum State {
        OPEN,
        SETTLED,
        /** Retired at the vote limit without being settled. */
        SPLIT,
        /** Its answers were given by the researcher. */
        GOLD,
        /** Taken out of play and of the harvest. */
        DROPPED
    }

    public boolean isOpen() {
        return state == State.OPEN;
    }
}
