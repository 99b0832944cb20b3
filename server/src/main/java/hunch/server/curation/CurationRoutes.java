package hunch.server.curation;

import hunch.server.game.Games;
import hunch.server.platform.Replies;
import hunch.server.study.Study;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/** The HTTP API of a study's features and review queue. {@code onChange} brings play up to date. */
public record CurationRoutes(StudyWork work, Games games, Cards cards, LongFunction<Future<?>> onChange) {
    public record Merging(String into) {}

    private interface Edit {
        void make(Handle handle, Study study, RoutingContext request);
    }

    public void mount(Endpoints api) {
        api.get("/studies/:name/features", "The study's features, which FeatureGuess plays")
                .list(Cards.Card.class, work.reading((handle, study, _) -> cards.all(handle, study)));
        editing(
                api.post("/studies/:name/features", "Adds a feature").body(Cards.Naming.class),
                (handle, study, request) -> cards.add(handle, study, Replies.body(request, Cards.Naming.class)));
        editing(
                api.patch("/studies/:name/features/:problem", "Renames a feature, and sets its synonyms")
                        .body(Cards.Naming.class),
                (handle, study, request) -> cards.rename(
                        handle, study, request.pathParam("problem"), Replies.body(request, Cards.Naming.class)));
        editing(
                api.post(
                                "/studies/:name/features/:problem/merge",
                                "Merges a feature into another, with its names and votes")
                        .body(Merging.class),
                (handle, study, request) -> cards.merge(
                        handle,
                        study,
                        request.pathParam("problem"),
                        Replies.body(request, Merging.class).into()));
        editing(
                api.delete(
                        "/studies/:name/features/:problem",
                        "Drops a feature from play, its hints from the harvest, and it from the insights"),
                (handle, study, request) -> cards.setDropped(handle, study, request.pathParam("problem"), true));
        editing(
                api.post("/studies/:name/features/:problem/restore", "Brings a dropped feature back"),
                (handle, study, request) -> cards.setDropped(handle, study, request.pathParam("problem"), false));

        api.get("/studies/:name/review", "The reported and the split problems")
                .json(
                        ReviewQueue.class,
                        work.reading((handle, study, _) -> ReviewQueue.of(handle, study, games, cards.english())));
        api.post("/studies/:name/review/:problem", "Gives a passage its gold answers, or drops or keeps a problem")
                .body(ReviewQueue.Decision.class)
                .done(work.writing(
                        (handle, study, request) -> ReviewQueue.decide(
                                handle,
                                study,
                                games,
                                request.pathParam("problem"),
                                Replies.body(request, ReviewQueue.Decision.class)),
                        onChange)::apply);
    }

    private void editing(Endpoints.Draft endpoint, Edit edit) {
        endpoint.list(
                Cards.Card.class,
                work.writing(
                        (handle, study, request) -> {
                            edit.make(handle, study, request);
                            return cards.all(handle, study);
                        },
                        onChange));
    }
}
