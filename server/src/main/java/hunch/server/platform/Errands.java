package hunch.server.platform;

import io.vertx.core.Future;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** Runs work where it belongs: on a server that is alone, right here. Register each errand once, under the same name on every node. */
public interface Errands {
    Errands ALONE = new Errands() {
        @Override
        public <R> Errand<R> atOwner(String name, Class<R> reply, Errand<R> work) {
            return work;
        }

        @Override
        public <A> Consumer<A> everywhere(String name, Class<A> news, Consumer<A> listener) {
            return listener;
        }
    };

    interface Errand<R> {
        Future<R> run(long studyId, String detail);
    }

    /** On the event loop of the node that runs the study's play. */
    <R> Errand<R> atOwner(String name, Class<R> reply, Errand<R> work);

    /** Here at once, and then on the event loop of every other node that can be reached. */
    <A> Consumer<A> everywhere(String name, Class<A> news, Consumer<A> listener);

    default LongFunction<Future<?>> atOwner(String name, LongFunction<Future<?>> work) {
        var errand =
                atOwner(name, Boolean.class, (study, _) -> work.apply(study).map(true));
        return study -> errand.run(study, "");
    }
}
