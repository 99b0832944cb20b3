package hunch.server.player;

import hunch.server.protocol.ClientMessage;

/** Where a player can be: in the lobby or in a seat. Dropping, returning and leaving are three different events. */
public interface Place {
    /** Handles a ready, move, next or report. */
    void receive(ClientMessage message);

    /** The player is connected, and must be sent the present state. */
    void returned();

    /** The connection is gone, but the player may be back. */
    void dropped();

    /** The player has chosen to go. */
    void left();
}
