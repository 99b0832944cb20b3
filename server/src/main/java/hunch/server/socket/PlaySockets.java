package hunch.server.socket;

import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.player.Presences;
import io.vertx.ext.web.Router;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Accepts players' sockets, and closes those whose network has vanished. It lives on the event loop. */
public final class PlaySockets {
    /** A message past this is not even read, and its socket is closed. */
    public static final int MOST_FRAME_BYTES = 64 * 1024;

    private static final int MOST_SOCKETS = 50_000;
    private static final long SWEEP_MILLIS = 15_000;

    private final Door door;
    private final Presences presences;
    private final Switchboard switchboard;
    private final Clock clock;
    private final Set<Connection> open = new HashSet<>();

    public PlaySockets(Door door, Presences presences, Switchboard switchboard, Clock clock) {
        this.door = door;
        this.presences = presences;
        this.switchboard = switchboard;
        this.clock = clock;
    }

    public void mount(Router router) {
        router.get("/play").handler(context -> {
            if (!context.request().canUpgradeToWebSocket()) {
                throw new Rejection(
                        426,
                        "upgrade-required",
                        "This address takes a WebSocket. A proxy must pass the Upgrade header on.");
            }
            if (open.size() >= MOST_SOCKETS) {
                throw Rejection.busy();
            }
            context.request()
                    .toWebSocket()
                    .onSuccess(socket ->
                            new Connection(socket, door, presences, switchboard, open::remove).listen(open::add));
        });
        sweep();
    }

    private void sweep() {
        List.copyOf(open).forEach(Connection::probe);
        clock.after(SWEEP_MILLIS, this::sweep);
    }
}
