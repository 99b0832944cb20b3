package hunch.server.operations;

import hunch.server.account.Guard;
import hunch.server.platform.Ids;
import hunch.server.platform.Replies;
import hunch.server.platform.Secrets;
import hunch.server.platform.Workers;
import hunch.server.storage.Backup;
import hunch.server.storage.Database;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** The HTTP API for operators. Their figures are read on {@code analysts}, and a backup is made on {@code archivist}. */
public record OperationsRoutes(Database database, Workers analysts, Workers archivist, Path scratch) {
    private static final Param<Activity.Stretch> STRETCH =
            Param.choice("stretch", "The last ten minutes by default", Activity.Stretch.class);
    private static final Param<String> BEFORE = Param.text("before", "The id of the oldest that you have");

    public void mount(Endpoints api) {
        api.get("/operations/activity", "For operators: the nodes now, and play over time")
                .query(STRETCH)
                .json(
                        Activity.class,
                        request -> read(
                                request,
                                handle -> Activity.of(
                                        handle,
                                        STRETCH.in(request).orElse(Activity.Stretch.MINUTES),
                                        System.currentTimeMillis())));
        api.get("/operations/games", "For operators: throughput, lifetime play and returns, by study and game")
                .list(GameFigures.class, request -> read(request, GameFigures::all));
        api.get("/operations/audit", "For operators: the audit trail, newest first, " + Audit.PAGE + " at a time")
                .query(BEFORE)
                .list(
                        Audit.Deed.class,
                        request -> read(
                                request,
                                handle -> Audit.before(
                                        handle,
                                        BEFORE.in(request).flatMap(Ids::parse).orElse(Long.MAX_VALUE))));
        api.get("/operations/backup", "For operators: all that the server keeps, as of one moment")
                .file(this::backUp);
    }

    /** It goes by way of a file, so that a slow download holds no transaction open. */
    private Future<?> backUp(RoutingContext request) {
        Guard.requireOperator(request);
        var file = scratch.resolve(Secrets.create(12) + ".upload");
        return archivist
                .run(() -> Backup.write(database, Files.createFile(file)))
                .compose(_ -> Replies.attachment(request.response(), "hunch.backup", "application/gzip")
                        .putHeader("Content-Encoding", "identity")
                        .sendFile(file.toString()))
                .eventually(() ->
                        request.vertx().fileSystem().delete(file.toString()).otherwiseEmpty());
    }

    private <T> Future<T> read(RoutingContext request, Function<Handle, T> query) {
        Guard.requireOperator(request);
        return analysts.run(() -> database.read(query));
    }
}
