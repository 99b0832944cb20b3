package hunch.server.operations;

import hunch.server.account.Guard;
import hunch.server.platform.Meters;
import hunch.server.platform.Replies;
import hunch.server.socket.Capacity;
import hunch.server.storage.GroupWriter;
import io.vertx.ext.web.Router;
import java.util.Map;

/** What machines ask of a server: whether it is up, whether to send it players, and its meters. */
public record Probes(Guard guard, Meters meters, GroupWriter writer, Capacity capacity) {
    public void mount(Router router) {
        router.get("/healthz").handler(context -> Replies.send(context, 200, Map.of("status", "ok")));
        router.get("/readyz").handler(context -> {
            String status = !writer.isKeepingUp() ? "cannot-write" : capacity.isFull() ? "full" : "ok";
            Replies.send(context, status.equals("ok") ? 200 : 503, Map.of("status", status));
        });
        router.get("/metrics").handler(guard).handler(context -> {
            Guard.requireOperator(context);
            context.response()
                    .putHeader("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
                    .end(meters.scrape());
        });
    }
}
