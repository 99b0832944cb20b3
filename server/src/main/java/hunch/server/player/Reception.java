package hunch.server.player;

import hunch.server.protocol.ClientMessage;

/** Where a socket's messages go once its player is known. */
public interface Reception {
    /** One connection's stay. */
    interface Visit {
        void pass(ClientMessage message);

        /** The connection has closed. */
        void end();
    }

    Visit receive(Player player, Link link, String address);

    /** Whether they may have a seat or a room to come back to. */
    boolean isExpecting(Player player);
}
