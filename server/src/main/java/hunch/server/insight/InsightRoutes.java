package hunch.server.insight;

import hunch.analytics.opinion.Polarity;
import hunch.server.mining.Miners;
import hunch.server.mining.Mining;
import hunch.server.platform.Errands;
import hunch.server.platform.Replies;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import io.vertx.core.buffer.Buffer;

/** The HTTP API of insights and of the miner behind them. Whole studies are read on {@code analysts}, not on {@code queries}. */
public record InsightRoutes(
        StudyWork queries, StudyWork analysts, StudyInsights insights, Miners miners, Mining mining, Errands errands) {
    private static final Param<String> FEATURE = Param.text("feature", "Only those of this feature");
    private static final Param<Polarity> POLARITY =
            Param.choice("polarity", "Only those of this polarity", Polarity.class);
    private static final Param<String> SEARCH = Param.text("search", "Only those that hold this text");
    private static final Param<Integer> MOST = Param.number("most", "How many to give; 20 by default", 1_000);

    public void mount(Endpoints api) {
        api.get("/studies/:name/mining", "How far the miner has read, and its retrainings")
                .json(
                        Mining.MiningStatus.class,
                        queries.atOwner(
                                errands,
                                "mining-status",
                                Mining.MiningStatus.class,
                                (handle, study) -> mining.status(handle, study.id())));
        api.post("/studies/:name/trainings", "Starts a retraining")
                .json(
                        Mining.MiningStatus.class,
                        queries.atOwner(
                                errands,
                                "mining-retrain",
                                Mining.MiningStatus.class,
                                (handle, study) -> mining.retrain(handle, study.id())));
        api.delete("/studies/:name/trainings", "Cancels the retraining that is under way")
                .json(
                        Mining.MiningStatus.class,
                        queries.atOwner(
                                errands,
                                "mining-cancel",
                                Mining.MiningStatus.class,
                                (handle, study) -> mining.cancel(handle, study.id())));
        api.get("/studies/:name/model", "The model in use, for mine --model")
                .file(request -> analysts.reading((handle, study, _) ->
                                miners.of(handle, study.id()).model().bytes())
                        .apply(request)
                        .onSuccess(model -> Replies.attachment(
                                        request.response(),
                                        request.pathParam("name") + ".model",
                                        "application/octet-stream")
                                .end(Buffer.buffer(model))));
        api.get("/studies/:name/insights", "The features by mentions, with their praise, complaints and words")
                .json(Insights.class, analysts.reading((handle, study, _) -> insights.insights(handle, study.id())));
        api.get("/studies/:name/excerpts", "The passages behind the insights")
                .query(FEATURE, POLARITY, SEARCH, MOST)
                .json(
                        Insights.Excerpts.class,
                        analysts.reading((handle, study, request) -> insights.excerpts(
                                handle,
                                study.id(),
                                new StudyInsights.Filter(
                                        FEATURE.in(request),
                                        POLARITY.in(request),
                                        SEARCH.in(request).orElse(""),
                                        MOST.in(request).orElse(20)))));
        api.get("/studies/:name/lexicon", "Which words are good and bad for each feature")
                .list(LexiconLine.class, analysts.reading((handle, study, _) -> insights.lexicon(handle, study.id())));
    }
}
