package hunch.server.harvest;

import hunch.analytics.text.WordNet;
import hunch.server.game.Games;
import hunch.server.game.HostedFeatureGuess;
import hunch.server.game.HostedGame;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import hunch.server.study.Study;
import hunch.server.study.StudyRoutes;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jdbi.v3.core.Handle;

/** The HTTP API of the harvest. */
public record HarvestRoutes(
        Database database, Workers workers, Games games, WordNet wordNet, BiFunction<Handle, Study, Export> mined) {
    private enum What {
        ANSWERS,
        VOTES,
        SEGMENTS,
        MINED
    }

    public void mount(Router router) {
        router.get("/api/studies/:name/harvest")
                .handler(Replies.json(context -> workers.run(() -> database.read(
                        handle -> Harvest.of(handle, StudyRoutes.studyOf(handle, context), games, wordNet)))));
        router.get("/api/studies/:name/export").handler(this::download);
    }

    private void download(RoutingContext context) {
        var what = Replies.choice("what", Replies.query(context, "what").orElse("answers"), What.class);
        var format = Replies.choice("format", Replies.query(context, "format").orElse("jsonl"), ExportFormat.class);
        Optional<HostedGame<?>> game = Replies.query(context, "game").map(games::named);
        var threshold = Replies.number(context, "tau", 1_000);
        String fileName = context.pathParam("name")
                + game.map(chosen -> "-" + chosen.name()).orElse("") + "-" + Json.name(what) + "." + Json.name(format);
        workers.run(() -> database.read(
                        handle -> export(handle, StudyRoutes.studyOf(handle, context), what, game, threshold)))
                .onSuccess(
                        export -> new Download(database, workers, export, format, context.response()).start(fileName))
                .onFailure(context::fail);
    }

    private Export export(
            Handle handle, Study study, What what, Optional<HostedGame<?>> chosen, Optional<Integer> tau) {
        HostedGame<?> hosted = chosen.orElse(games.opinionMatch());
        int threshold = tau.orElse(hosted.game().extraction().threshold());
        var played = new PlayedProblems(study, hosted.name());
        return switch (what) {
            case SEGMENTS -> new SegmentExport(study, chosen.map(HostedGame::name));
            case MINED -> {
                if (tau.isPresent() || chosen.isPresent()) {
                    throw Rejection.badInput("The mined export takes neither a game nor a tau.");
                }
                yield mined.apply(handle, study);
            }
            case VOTES -> new VoteExport<>(study, hosted, played);
            case ANSWERS ->
                hosted instanceof HostedFeatureGuess featureGuess
                        ? new HintExport(study, featureGuess.game(), threshold, played)
                        : new OpinionExport(handle, study, threshold);
        };
    }
}
