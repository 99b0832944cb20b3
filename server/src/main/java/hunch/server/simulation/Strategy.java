package hunch.server.simulation;

import hunch.engine.match.View;
import hunch.server.game.StandIn;
import hunch.server.protocol.ServerMessage;
import java.util.Optional;
import java.util.Random;

/** How simulated players play one game. */
public interface Strategy {
    enum Temper {
        HONEST,
        /** Taps at random. */
        SPAMMER,
        /** Follows the rule that all colluders share, which needs no reading. */
        COLLUDER
    }

    /** Sees every state that any of the players is sent. */
    default void watch(ServerMessage.State state) {}

    /** What the person who ran the simulation should know once it is over. */
    default Optional<String> warning() {
        return Optional.empty();
    }

    /** Whether the player would move in this state, as opposed to waiting for another. */
    boolean wantsToMove(View view);

    StandIn.Play play(ServerMessage.State state, Temper temper, Random random);
}
