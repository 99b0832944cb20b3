package hunch.server.study;

import hunch.server.account.Guard;
import hunch.server.platform.Errands;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/** Runs a job, on workers, for the study that a request's path names, if the request's account may see it. */
public record StudyWork(Database database, Workers workers) {
    public interface Job<T> {
        T run(Handle handle, Study study, RoutingContext request);
    }

    public <T> Function<RoutingContext, Future<T>> reading(Job<T> job) {
        return request ->
                workers.run(() -> database.read(handle -> job.run(handle, studyOf(handle, request), request)));
    }

    /** Reads once something else has been done for the study, on the event loop. */
    public <T> Function<RoutingContext, Future<T>> after(LongFunction<Future<?>> first, Job<T> job) {
        return request -> id(request)
                .compose(id -> first.apply(id).mapEmpty())
                .compose(_ -> reading(job).apply(request));
    }

    public <T> Function<RoutingContext, Future<T>> writing(Job<T> job) {
        return request ->
                workers.run(() -> database.write(handle -> job.run(handle, studyOf(handle, request), request)));
    }

    /** Writes, and answers once something else has then been done for the study, on the event loop. */
    public <T> Function<RoutingContext, Future<T>> writing(Job<T> job, LongFunction<Future<?>> then) {
        return request -> writing(job)
                .apply(request)
                .compose(result -> id(request).compose(id -> then.apply(id).map(result)));
    }

    /** Reads on the node that runs the study's background work, which alone knows how far that is. */
    public <T> Function<RoutingContext, Future<T>> atOwner(
            Errands errands, String name, Class<T> reply, BiFunction<Handle, Study, T> job) {
        var errand = errands.atOwner(
                name,
                reply,
                (id, _) -> workers.run(() -> database.read(handle -> job.apply(handle, Studies.withId(handle, id)))));
        return request -> id(request).compose(id -> errand.run(id, ""));
    }

    public Future<Long> id(RoutingContext request) {
        return reading((_, study, _) -> study.id()).apply(request);
    }

    private static Study studyOf(Handle handle, RoutingContext request) {
        return Studies.named(handle, request.pathParam("name"), Guard.account(request));
    }
}
