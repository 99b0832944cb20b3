package hunch.server.intake;

import hunch.server.account.Guard;
import hunch.server.input.TextFile;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.study.Study;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import java.util.function.LongFunction;

/** The HTTP API of uploads. An import is done once {@code onRows} is, which makes the study's new problems playable. */
public record IntakeRoutes(
        Uploads uploads, Workers previews, Workers imports, Importer importer, LongFunction<Future<?>> onRows) {
    /** With {@code gold} false, the file's marks are not read. */
    public record Look(Optional<TextFile.Options> file, Optional<Boolean> gold, Optional<Study.Material> kind) {}

    public void mount(Endpoints api) {
        api.put("/uploads", "Sends a file, which is kept for an hour")
                .query(Uploads.FILE)
                .body(byte[].class)
                .json(
                        Upload.UploadStatus.class,
                        request -> uploads.receive(
                                        request, Guard.account(request).id())
                                .map(Upload::status));
        api.post("/uploads/:upload/preview", "The first rows, as an import would read them")
                .body(Look.class)
                .json(Preview.class, request -> {
                    var upload = uploads.of(request);
                    var look = Replies.body(request, Look.class);
                    return previews.run(() -> look.kind().equals(Optional.of(Study.Material.BOOKMARKS))
                            ? Preview.ofPages(upload.file(look.file()))
                            : Preview.of(upload.file(look.file()), look.gold().orElse(true)));
                });
        api.post("/uploads/:upload/import", "Starts to import it into a study, which is created if it is new")
                .body(Importer.Order.class)
                .json(Upload.UploadStatus.class, this::start);
        api.get("/uploads/:upload", "How far its import is")
                .json(
                        Upload.UploadStatus.class,
                        request -> Future.succeededFuture(uploads.of(request).status()));
        api.delete("/uploads/:upload", "Cancels its import, if that is not done, and deletes the file")
                .json(Upload.UploadStatus.class, request -> {
                    var upload = uploads.of(request);
                    return uploads.discard(request.vertx().fileSystem(), upload).map(_ -> upload.status());
                });
    }

    private Future<Upload.UploadStatus> start(RoutingContext request) {
        var upload = uploads.of(request);
        var order = Replies.body(request, Importer.Order.class);
        var account = Guard.account(request);
        Guard.noteTarget(request, order.study());
        upload.start(onProgress -> imports.run(
                        () -> importer.add(account, order, upload.file(order.file()), onProgress))
                .compose(result -> onRows.apply(result.studyId()).map(result.added())));
        return Future.succeededFuture(upload.status());
    }
}
