package hunch.server.player;

import hunch.server.platform.Json;
import hunch.server.protocol.ServerMessage;

/** The way to one player's screen. */
public interface Link {
    /** A {@link ServerMessage}, as JSON. */
    void write(String message);

    void close();

    default void send(ServerMessage message) {
        write(Json.write(message));
    }
}
