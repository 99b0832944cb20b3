package hunch.server.intake;

import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Secrets;
import io.vertx.core.Future;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** A file that an account has sent, and how far its import is. Its worker only reports progress; the rest is on the event loop. */
public final class Upload {
    public enum Phase {
        RECEIVED,
        IMPORTING,
        IMPORTED,
        /** It can be imported again, in another way. */
        FAILED
    }

    public record UploadStatus(
            String id,
            Phase phase,
            double progress,
            Optional<Importer.Added> added,
            Optional<Replies.Failure> failure) {}

    final String id = Secrets.create(12);
    final long ownerId;
    final Path path;
    private final String name;
    private Phase phase = Phase.RECEIVED;
    private Optional<Importer.Added> added = Optional.empty();
    private Optional<Replies.Failure> failure = Optional.empty();
    private Future<?> work = Future.succeededFuture();
    private volatile double progress;
    private volatile boolean cancelled;

    Upload(long ownerId, Path folder, String name) {
        this.ownerId = ownerId;
        this.name = name;
        path = folder.resolve(id + ".upload");
    }

    UploadStatus status() {
        return new UploadStatus(id, phase, Json.rounded(progress), added, failure);
    }

    TextFile file(Optional<TextFile.Options> options) {
        return new TextFile(path, name, options.orElse(TextFile.Options.NONE));
    }

    /** The importer is given a way to report its progress, which throws once the upload is cancelled. */
    void start(Function<DoubleConsumer, Future<Importer.Added>> importer) {
        if (phase == Phase.IMPORTING || phase == Phase.IMPORTED) {
            throw new Rejection(409, "already-importing", "This upload has been imported, or is being.");
        }
        phase = Phase.IMPORTING;
        failure = Optional.empty();
        work = importer.apply(done -> {
                    if (cancelled) {
                        throw new Rejection(409, "cancelled", "The import was cancelled, and added nothing.");
                    }
                    progress = done;
                })
                .onSuccess(result -> {
                    phase = Phase.IMPORTED;
                    added = Optional.of(result);
                })
                .onFailure(cause -> {
                    phase = Phase.FAILED;
                    failure = Optional.of(Replies.Failure.of(Rejection.from(cause)));
                });
    }

    /** Completes once no import of it is under way. */
    Future<?> cancel() {
        cancelled = true;
        return work.otherwiseEmpty();
    }
}
