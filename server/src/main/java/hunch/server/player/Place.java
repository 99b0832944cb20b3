package hunch.server.player;

import hunch.server.protocol.ClientMessage;

/** Where a player can be: in the lobby, at a match, or in a room. Dropping, returning and leaving are three different events. */
public interface Place {
    /** The code of the study that it belongs to. */
    String study();

    void receive(ClientMessage message);

    /** A place in a line is given up for any other. */
    default boolean isALine() {
        return false;
    }

    /** The player is connected, and must be sent the present state. */
    void returned();

    /** The connection is gone, but the player may be back. */
    void dropped();

    /** The player has chosen to go. */
    void left();

    /** A place in a room, which a player keeps while they come and go at its matches. */
    interface InRoom extends Place {
        String code();
    }
}
