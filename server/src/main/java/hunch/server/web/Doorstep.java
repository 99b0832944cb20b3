package hunch.server.web;

import io.netty.channel.Channel;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Bounds the connections that are open, and closes one that asks for nothing. It lives on the event loop. */
public final class Doorstep {
    private static final long FIRST_REQUEST_MILLIS = 10_000;

    private final Vertx vertx;
    private final int mostConnections;
    private final Map<HttpConnection, Long> silent = new HashMap<>();
    private int open;

    public Doorstep(Vertx vertx, int mostConnections) {
        this.vertx = vertx;
        this.mostConnections = mostConnections;
    }

    /** Unlike the connection, it outlasts an upgrade to a WebSocket. */
    public static Channel channelOf(HttpConnection connection) {
        return ((ConnectionBase) connection).channel();
    }

    public void connected(HttpConnection connection) {
        open++;
        channelOf(connection).closeFuture().addListener(_ -> {
            open--;
            asked(connection);
        });
        silent.put(
                connection, vertx.setTimer(open > mostConnections ? 1 : FIRST_REQUEST_MILLIS, _ -> connection.close()));
    }

    public void requested(HttpServerRequest request) {
        if (open <= mostConnections) {
            asked(request.connection());
        }
    }

    private void asked(HttpConnection connection) {
        Optional.ofNullable(silent.remove(connection)).ifPresent(vertx::cancelTimer);
    }
}
