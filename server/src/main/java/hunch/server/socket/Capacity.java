package hunch.server.socket;

import hunch.server.platform.Meters;
import hunch.server.platform.Rejection;
import java.util.HashMap;
import java.util.Map;

/** How many sockets and players there are, against how many there may be. It lives on the event loop. */
public final class Capacity {
    private static final int MOST_FROM_ONE_ADDRESS = 1_000;

    /** Room for those who come back to a seat, and those who have yet to say hello. */
    private static final int SPARE_SOCKETS = 2 * MOST_FROM_ONE_ADDRESS;

    private final int mostPlayers;
    private final Meters meters;
    private final Map<String, Integer> byAddress = new HashMap<>();
    private int sockets;

    public Capacity(int mostPlayers, Meters meters) {
        this.mostPlayers = mostPlayers;
        this.meters = meters;
    }

    public int mostSockets() {
        return mostPlayers + SPARE_SOCKETS;
    }

    public boolean isFull() {
        return meters.players.get() >= mostPlayers;
    }

    void checkSocket(String address) {
        if (byAddress.getOrDefault(address, 0) >= MOST_FROM_ONE_ADDRESS) {
            throw new Rejection(
                    429, "rate-limited", "The limit is " + MOST_FROM_ONE_ADDRESS + " sockets from one address.");
        }
        if (sockets >= mostSockets()) {
            throw Rejection.busy();
        }
    }

    void checkNewcomer() {
        if (isFull()) {
            meters.turnedAway.increment();
            throw new Rejection(
                    503,
                    "full",
                    "The server is full, at " + mostPlayers + " players. You will be let in when there is room.");
        }
    }

    void countSocket(int change) {
        sockets += change;
    }

    void countAddress(String address, int change) {
        byAddress.merge(address, change, (count, more) -> count + more == 0 ? null : count + more);
    }
}
