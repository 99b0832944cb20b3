package hunch.server.web;

import io.netty.channel.Channel;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;

/** Bounds the connections that are open. Past the bound, the one that has been idle longest makes way. It lives on the event loop. */
public final class Doorstep {
    private static final long FIRST_REQUEST_MILLIS = 10_000;
    private static final long NEXT_REQUEST_MILLIS = 120_000;

    private final Vertx vertx;
    private final int mostConnections;

    /** With the timer that will close each. */
    private final SequencedMap<Channel, Long> idle = new LinkedHashMap<>();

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
        var channel = channelOf(connection);
        // A phone that drops off the network is no error of ours.
        connection.exceptionHandler(_ -> {});
        var _ = channel.closeFuture().addListener(_ -> {
            open--;
            wake(channel);
        });
        rest(channel, FIRST_REQUEST_MILLIS);
        if (++open > mostConnections && !idle.isEmpty()) {
            close(idle.firstEntry().getKey());
        }
    }

    public void requested(RoutingContext context) {
        HttpServerRequest request = context.request();
        var channel = channelOf(request.connection());
        wake(channel);
        context.addEndHandler(_ -> {
            if (context.response().getStatusCode() != 101) {
                rest(channel, NEXT_REQUEST_MILLIS);
            }
        });
        context.next();
    }

    private void rest(Channel channel, long millis) {
        wake(channel);
        if (channel.isOpen()) {
            idle.put(channel, vertx.setTimer(millis, _ -> close(channel)));
        }
    }

    /** One that is still sending its last answer to a slow reader is given longer. */
    private void close(Channel channel) {
        wake(channel);
        if (channel.isWritable() || open > mostConnections) {
            var _ = channel.close();
        } else {
            rest(channel, NEXT_REQUEST_MILLIS);
        }
    }

    private void wake(Channel channel) {
        Optional.ofNullable(idle.remove(channel)).ifPresent(vertx::cancelTimer);
    }
}
