package hunch.server.study;

import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import io.vertx.core.Future;
import io.vertx.core.file.OpenOptions;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Streams a request's body to a file in the data folder, so that its size costs no memory. */
public final class Uploads {
    public static final int MOST_MEGABYTES = 200;

    private static final long MOST_BYTES = MOST_MEGABYTES * 1_000_000L;

    private final Path folder;

    /** Clears away what a crash left in the folder. */
    public Uploads(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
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

    /** The file is there until the work is done. */
    <T> Future<T> receive(RoutingContext context, Function<Path, Future<T>> work) {
        var request = context.request();
        String length = request.getHeader("Content-Length");
        if (length == null) {
            throw new Rejection(411, "length-required", "Send the file with a Content-Length.");
        }
        checkSize(Long.parseLong(length));
        var files = context.vertx().fileSystem();
        var path = folder.resolve(Ids.text(Ids.next()) + ".upload");
        return files.open(path.toString(), new OpenOptions())
                .compose(file -> request.isEnded() ? file.close() : request.pipeTo(file))
                .compose(written -> work.apply(path))
                .eventually(() -> files.delete(path.toString()));
    }
}
