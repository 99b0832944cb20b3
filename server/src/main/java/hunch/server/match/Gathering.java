package hunch.server.match;

import hunch.engine.model.Game;

/** A room, as its matches see it. None of these may call back into a match before it returns. */
public interface Gathering {
    String code();

    /** The form of a game that is played here. */
    <A> Game<A> form(Game<A> game);

    /** What they have won here so far, which they keep if they lose their seat and come back. */
    int pointsOf(long playerId);

    /** A result is on disk. */
    void scored(Recording recording);

    void reported(long playerId);

    /** They sat out a segment, and should not be seated again until they ask. */
    void walkedAway(long playerId);

    /** Someone has lost their seat, or a match is over. */
    void changed();
}
