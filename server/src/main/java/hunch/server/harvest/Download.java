package hunch.server.harvest;

import hunch.server.platform.Replies;
import hunch.server.study.StudyWork;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import org.slf4j.LoggerFactory;

/** Streams an export no faster than its reader takes it. */
record Download(Export export, Encoder encoder, String name, ExportFormat format) {
    void start(StudyWork work, HttpServerResponse response) {
        Replies.attachment(response, name + "." + format.extension, format.contentType())
                .setChunked(true);
        send(work, response, Buffer.buffer(encoder.start()));
    }

    private void send(StudyWork work, HttpServerResponse response, Buffer bytes) {
        record Part(Buffer bytes, boolean last) {}
        response.write(bytes)
                .compose(_ -> work.workers()
                        .run(() -> work.database()
                                .read(handle -> export.next(handle)
                                        .map(lines -> new Part(Buffer.buffer(encoder.page(lines)), false))
                                        .orElseGet(() -> new Part(Buffer.buffer(encoder.end(handle)), true)))))
                .onSuccess(part -> {
                    if (part.last()) {
                        response.end(part.bytes());
                    } else {
                        send(work, response, part.bytes());
                    }
                })
                .onFailure(failure -> {
                    if (!response.closed()) {
                        LoggerFactory.getLogger(Download.class).warn("An export broke off: {}", failure.toString());
                        // With no last chunk, no client can take what it got for the whole.
                        response.reset();
                    }
                });
    }
}
