package hunch.engine.model;

import hunch.engine.design.Mechanism;

/**
 * GF = (pSel, eSel, tMax, pNum, GM). The sixth part, UI, is the game's folder in the client.
 *
 * @param players pNum; a single player faces a recording or the house in a second seat
 * @param segments the most that a match has, except that a group plays on until all have had as many turns
 */
public record Flow(
        PlayerSelection playerSelection,
        ProblemSelection problemSelection,
        Timing timing,
        int players,
        Mechanism mechanism,
        int segments) {

    public Flow {
        if (segments < 1) {
            throw new IllegalArgumentException("a match needs at least one segment");
        }
    }

    public int seats() {
        return Math.max(players, 2);
    }

    Flow with(Timing otherTiming, int otherPlayers, Mechanism otherMechanism) {
        return new Flow(playerSelection, problemSelection, otherTiming, otherPlayers, otherMechanism, segments);
    }
}
