package hunch.server.intake;

import hunch.server.account.Guard;
import hunch.server.input.TextFile;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.web.Param;
import io.vertx.core.Future;
import io.vertx.core.file.FileSystem;
import io.vertx.core.file.OpenOptions;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Streams requests' bodies to files in the data folder, so that their size costs no memory, and keeps them a while. It lives on the event loop. */
public final class Uploads {
    public static final int MOST_MEGABYTES = 200;
    public static final Param<String> FILE = Param.text("file", "The file's name, whose extension tells its format");

    private static final long MOST_BYTES = MOST_MEGABYTES * 1_000_000L;
    private static final int MOST_PER_ACCOUNT = 10;
    private static final int MOST_BORROWERS = 40;
    private static final long KEPT_MILLIS = 3_600_000;

    private final Path folder;
    private final Clock clock;
    private final Set<Long> borrowers = new HashSet<>();
    private final Map<String, Upload> byId = new LinkedHashMap<>();

    /** Clears away what a crash left in the folder. */
    public Uploads(Path folder, Clock clock) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.clock = clock;
        try (var leftovers = Files.newDirectoryStream(folder, "*.upload")) {
            for (var leftover : leftovers) {
                Files.delete(leftover);
            }
        }
    }

    public static void checkSize(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new Rejection(
                    413,
                    "too-large",
                    "The file is larger than the limit of " + MOST_MEGABYTES + " MB. Gzip it, or import it in parts.");
        }
    }

    /** Receives a player's file once they are known, and keeps it only while it is used. */
    public <T> Future<T> borrow(RoutingContext context, Future<Long> owner, Function<TextFile, Future<T>> use) {
        if (!context.request().isEnded()) {
            context.request().pause();
        }
        return owner.compose(id -> {
            if (borrowers.size() >= MOST_BORROWERS || !borrowers.add(id)) {
                throw Rejection.busy();
            }
            return Future.succeededFuture()
                    .compose(_ -> receive(context, id))
                    .compose(upload -> use.apply(upload.file(Optional.empty()))
                            .eventually(() -> discard(context.vertx().fileSystem(), upload)))
                    .onComplete(_ -> borrowers.remove(id));
        });
    }

    /** An owner who has too many loses the oldest that is not being imported. */
    Future<Upload> receive(RoutingContext context, long ownerId) {
        var request = context.request();
        String length = request.getHeader("Content-Length");
        if (length == null) {
            throw new Rejection(411, "length-required", "Send the file with a Content-Length.");
        }
        checkSize(Long.parseLong(length));
        var files = context.vertx().fileSystem();
        var upload = new Upload(ownerId, folder, FILE.in(context).orElse("the upload"));
        var theirs = byId.values().stream()
                .filter(other -> other.ownerId == upload.ownerId)
                .toList();
        if (theirs.size() >= MOST_PER_ACCOUNT) {
            discard(files, theirs.stream().filter(Uploads::isIdle).findFirst().orElseThrow(Rejection::busy));
        }
        byId.put(upload.id, upload);
        expireLater(files, upload);
        return files.open(upload.path.toString(), new OpenOptions())
                .compose(file -> request.isEnded() ? file.close() : request.pipeTo(file))
                .onFailure(_ -> discard(files, upload))
                .map(upload);
    }

    /** The one that a request's path names, if it is that account's. */
    Upload of(RoutingContext request) {
        return Optional.ofNullable(byId.get(request.pathParam("upload")))
                .filter(upload -> upload.ownerId == Guard.account(request).id())
                .orElseThrow(() -> new Rejection(
                        404, "no-such-upload", "There is no such upload, or it has expired. Send the file again."));
    }

    Future<?> discard(FileSystem files, Upload upload) {
        byId.remove(upload.id);
        return upload.cancel()
                .compose(_ -> files.delete(upload.path.toString()))
                .otherwiseEmpty();
    }

    private void expireLater(FileSystem files, Upload upload) {
        clock.after(KEPT_MILLIS, () -> {
            if (isIdle(upload)) {
                discard(files, upload);
            } else {
                expireLater(files, upload);
            }
        });
    }

    private static boolean isIdle(Upload upload) {
        return upload.status().phase() != Upload.Phase.IMPORTING;
    }
}
