package hunch.server.harvest;

import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import io.vertx.core.http.HttpServerResponse;
import org.slf4j.LoggerFactory;

/** Streams an export no faster than its reader takes it. */
record Download(Database database, Workers workers, Export export, ExportFormat format, HttpServerResponse response) {
    void start(String fileName) {
        Replies.attachment(response, fileName, format.contentType()).setChunked(true);
        send(format.header(export));
    }

    private void send(String text) {
        response.write(text)
                .compose(
                        written -> workers.run(() -> database.read(export::next).map(format::page)))
                .onSuccess(page -> page.ifPresentOrElse(this::send, response::end))
                .onFailure(failure -> {
                    if (!response.closed()) {
                        LoggerFactory.getLogger(Download.class).warn("An export broke off: {}", failure.toString());
                        // With no last chunk, no client can take what it got for the whole.
                        response.reset();
                    }
                });
    }
}
