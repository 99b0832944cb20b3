package hunch.server.harvest;

import hunch.analytics.English;
import hunch.server.game.Games;
import hunch.server.game.HostedBuyOrNot;
import hunch.server.game.HostedFeatureGuess;
import hunch.server.game.HostedGame;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.game.HostedTagTwins;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/** The HTTP API of the harvest. */
public record HarvestRoutes(
        StudyWork work,
        LongFunction<Future<?>> catchUp,
        Games games,
        English english,
        BiFunction<Handle, Study, Export> mined) {
    private enum What {
        ANSWERS,
        VOTES,
        SEGMENTS,
        MINED
    }

    private static final Param<What> WHAT = Param.choice("what", "answers by default", What.class);
    private static final Param<ExportFormat> FORMAT = Param.choice("format", "jsonl by default", ExportFormat.class);
    private static final Param<String> GAME = Param.text("game", "By default the study's first; for segments, all");
    private static final Param<Integer> TAU =
            Param.number("tau", "The support that an answer needs; alone, it selects the plain count", 1_000);
    private static final Param<Double> CONFIDENCE =
            Param.share("confidence", "The confidence that an answer needs; 0.9 by default");
    private static final Param<Boolean> SETTLED =
            Param.flag("settled", "Whether to leave out the rows that are not settled");

    public void mount(Endpoints api) {
        api.get("/studies/:name/harvest", "What people have agreed on, feature by feature")
                .json(
                        Harvest.class,
                        work.after(catchUp, (handle, study, _) -> Harvest.of(handle, study, games, english.wordNet())));
        serve(
                api.get("/studies/:name/export", "The harvest, votes or segments, streamed")
                        .query(WHAT, FORMAT, GAME, TAU, CONFIDENCE, SETTLED),
                this::download);
        serve(
                api.get("/studies/:name/payments", "The Prolific participants and how much each played, as CSV"),
                (_, study, _) -> {
                    var export = new PaymentExport(study);
                    return new Download(
                            export, ExportFormat.table(export), study.name() + "-payments", ExportFormat.CSV);
                });
    }

    private void serve(Endpoints.Draft endpoint, StudyWork.Job<Download> job) {
        endpoint.file(request -> work.after(catchUp, job)
                .apply(request)
                .onSuccess(download -> download.start(work, request.response())));
    }

    private Download download(Handle handle, Study study, RoutingContext request) {
        var format = FORMAT.in(request).orElse(ExportFormat.JSONL);
        var what = WHAT.in(request).orElse(format == ExportFormat.CROWD_KIT ? What.VOTES : What.ANSWERS);
        Optional<HostedGame<?>> chosen = GAME.in(request).map(games::named);
        List<HostedGame<?>> played = switch (study.kind()) {
            case REVIEWS, FEATURES -> List.of(games.opinionMatch(), games.featureGuess());
            case POSTS -> List.of(games.buyOrNot());
            case BOOKMARKS -> List.of(games.tagTwins());
        };
        HostedGame<?> hosted = chosen.orElse(played.getFirst());
        if (!played.contains(hosted)) {
            throw Rejection.badInput("A study of " + Json.name(study.kind()) + " does not play " + hosted.name() + ".");
        }
        boolean settled = SETTLED.in(request).orElse(false);
        boolean ofPassages = hosted instanceof HostedOpinionMatch;
        check(request, what, format, ofPassages);

        var referee = Referee.of(handle, study.id());
        var usual = referee.acceptance(hosted.game());
        var acceptance = TAU.in(request).isEmpty() && CONFIDENCE.in(request).isEmpty()
                ? usual
                : new Acceptance(TAU.in(request).orElse(usual.threshold()), CONFIDENCE.in(request));
        var export = switch (what) {
            case SEGMENTS -> new SegmentExport(study, chosen.map(HostedGame::name));
            case MINED -> mined.apply(handle, study);
            case VOTES ->
                format == ExportFormat.CROWD_KIT
                        ? new CrowdExport(study, referee)
                        : new VoteExport<>(study, hosted, referee);
            case ANSWERS ->
                switch (hosted) {
                    case HostedBuyOrNot _ -> new PostExport(study, referee, acceptance, settled);
                    case HostedFeatureGuess hints -> new HintExport(study, hints.game(), referee, acceptance);
                    case HostedTagTwins tags -> new TagExport(study, tags.game(), referee, acceptance);
                    case HostedOpinionMatch _ -> new OpinionExport(study, referee, acceptance, settled);
                    default -> throw new IllegalStateException(hosted.name() + " has no export of answers");
                };
        };
        return new Download(
                export,
                format.encoder(export, () -> new DatasetCard(study, acceptance, english)),
                study.name() + chosen.map(game -> "-" + game.name()).orElse("") + "-" + Json.name(what),
                format);
    }

    private static void check(RoutingContext request, What what, ExportFormat format, boolean ofPassages) {
        boolean fits = switch (format) {
            case JSONL, CSV -> what != What.MINED || ofPassages;
            case CROWD_KIT -> ofPassages && what == What.VOTES;
            case HUGGING_FACE -> ofPassages && what == What.ANSWERS;
            case SEMEVAL, ASTE, LABEL_STUDIO, DOCCANO -> ofPassages && (what == What.ANSWERS || what == What.MINED);
        };
        if (!fits) {
            throw Rejection.badInput("There is no " + Json.name(format) + " export of " + Json.name(what)
                    + (ofPassages ? "." : " for that game."));
        }
        if (what == What.MINED
                && (TAU.in(request).isPresent() || CONFIDENCE.in(request).isPresent())) {
            throw Rejection.badInput("The mined export takes neither a tau nor a confidence.");
        }
    }
}
