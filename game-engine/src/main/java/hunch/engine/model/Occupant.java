package hunch.engine.model;

/** Who fills a seat: a person, an earlier person's recording, or the house, which is nobody. */
public record Occupant(Kind kind, long person) {
    public static final Occupant HOUSE = new Occupant(Kind.HOUSE, 0);

    public enum Kind {
        LIVE,
        REPLAY,
        HOUSE
    }

    public static Occupant live(long person) {
        return new Occupant(Kind.LIVE, person);
    }

    public static Occupant replayOf(long person) {
        return new Occupant(Kind.REPLAY, person);
    }

    public boolean isLive() {
        return kind == Kind.LIVE;
    }

    public boolean isPerson() {
        return kind != Kind.HOUSE;
    }
}
