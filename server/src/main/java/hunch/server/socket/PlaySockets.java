package hunch.server.socket;

import hunch.server.platform.Callers;
import hunch.server.platform.Clock;
import hunch.server.platform.Meters;
import hunch.server.platform.Rejection;
import hunch.server.player.Reception;
import hunch.server.web.Doorstep;
import io.vertx.ext.web.Router;
import java.util.HashSet;
import java.util.List;

/** Accepts players' sockets, and closes those whose network has vanished. It lives on the event loop. */
public final class PlaySockets {
    /** A message past this is not even read, and its socket is closed. */
    public static final int MOST_FRAME_BYTES = 64 * 1024;

    private static final long SWEEP_MILLIS = 15_000;

    private final Connection.Surroundings around;
    private final Clock clock;

    public PlaySockets(Door door, Reception reception, Capacity capacity, Meters meters, Clock clock) {
        around = new Connection.Surroundings(door, reception, capacity, meters, new HashSet<>());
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
            String address = Callers.address(context);
            around.capacity().checkSocket(address);
            var channel = Doorstep.channelOf(context.request().connection());
            context.request().toWebSocket().onSuccess(socket -> {
                // Vert.x keeps the request for as long as the socket.
                context.request().headers().clear();
                context.response().headers().clear();
                new Connection(socket, channel, address, around).listen();
            });
        });
        sweep();
    }

    private void sweep() {
        List.copyOf(around.open()).forEach(Connection::probe);
        clock.after(SWEEP_MILLIS, this::sweep);
    }
}
