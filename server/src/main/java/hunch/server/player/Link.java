package hunch.server.player;

import hunch.server.protocol.ServerMessage;

/** The way to one player's screen. */
public interface Link {
    void send(ServerMessage message);

    void close();
}
