package hunch.server.insight;

import hunch.analytics.opinion.Polarity;
import hunch.server.mining.Miners;
import hunch.server.mining.Mining;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import hunch.server.study.StudyRoutes;
import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import org.jdbi.v3.core.Handle;

/** The HTTP API of insights and of the miner behind them. Whole studies are read on {@code analysts}, not on {@code queries}. */
public record InsightRoutes(
        Database database, Workers queries, Workers analysts, StudyInsights insights, Miners miners, Mining mining) {
    private static final int MOST_EXCERPTS = 1_000;

    private interface Query {
        Object answer(Handle handle, long studyId, RoutingContext context);
    }

    public void mount(Router router) {
        router.get("/api/studies/:name/mining")
                .handler(on(queries, (handle, study, context) -> mining.status(handle, study)));
        router.post("/api/studies/:name/trainings")
                .handler(on(queries, (handle, study, context) -> mining.retrain(handle, study)));
        router.get("/api/studies/:name/model")
                .handler(context -> analysts.run(() -> database.read(handle -> miners.of(
                                        handle,
                                        StudyRoutes.studyOf(handle, context).id())
                                .model()
                                .bytes()))
                        .onSuccess(model -> Replies.attachment(
                                        context.response(),
                                        context.pathParam("name") + ".model",
                                        "application/octet-stream")
                                .end(Buffer.buffer(model)))
                        .onFailure(context::fail));
        router.get("/api/studies/:name/insights")
                .handler(on(analysts, (handle, study, context) -> insights.insights(handle, study)));
        router.get("/api/studies/:name/excerpts")
                .handler(on(analysts, (handle, study, context) -> insights.excerpts(handle, study, filter(context))));
        router.get("/api/studies/:name/lexicon")
                .handler(on(analysts, (handle, study, context) -> insights.lexicon(handle, study)));
    }

    private Handler<RoutingContext> on(Workers workers, Query query) {
        return Replies.json(context -> workers.run(() -> database.read(handle ->
                query.answer(handle, StudyRoutes.studyOf(handle, context).id(), context))));
    }

    private static StudyInsights.Filter filter(RoutingContext context) {
        return new StudyInsights.Filter(
                Replies.query(context, "feature"),
                Replies.query(context, "polarity")
                        .map(polarity -> Replies.choice("polarity", polarity, Polarity.class)),
                Replies.query(context, "search").orElse(""),
                Replies.number(context, "most", MOST_EXCERPTS).orElse(20));
    }
}
