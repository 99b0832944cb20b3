package hunch.server.intent;

import static java.util.Objects.requireNonNull;

import hunch.analytics.agreement.Coefficients;
import hunch.engine.buyornot.BuyOrNot;
import hunch.server.platform.Errands;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Replies;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/** The HTTP API of a study of posts. {@code catchUp} has the latest votes weighed, and {@code onChange} brings play up to date. */
public record IntentRoutes(
        StudyWork work,
        IntentLoop loop,
        LongFunction<Future<?>> catchUp,
        LongFunction<Future<?>> onChange,
        Errands errands) {
    private static final int PAGE = 25;
    private static final int MOST_THINGS = 30;
    private static final Param<Double> THRESHOLD =
            Param.share("threshold", "The score from which a post has intent; 0.5 by default");
    private static final Param<Integer> PAGE_NUMBER = Param.number("page", "Of 25 posts, from 1", 1_000_000);

    /**
     * How far the study's loop has come.
     *
     * @param unscored the posts that the model in use has yet to read
     * @param kappa Cohen's, between the first two blind votes on each post
     * @param heldFirst the first of the {@code held} posts
     */
    public record IntentStatus(
            int unscored,
            int labels,
            Optional<Double> kappa,
            int retrainsAt,
            boolean retraining,
            List<IntentTraining> trainings,
            int held,
            List<HeldPost> heldFirst) {}

    public record HeldPost(String id, String text) {}

    /** Of the scored {@code posts}, that many are {@code above} the threshold, and want these {@code things}. */
    public record RankedPosts(int posts, int above, List<Posts.Wanted> things, List<RankedPost> page) {}

    /** The {@code label} is the players' or the researcher's, once it is settled. */
    public record RankedPost(String id, String text, ScoredPost scored, Optional<Boolean> label) {}

    /** With no id, all of them. */
    public record LettingIn(Optional<String> id) {}

    public void mount(Endpoints api) {
        api.get("/studies/:name/posts", "The posts ranked by intent, with the things wanted")
                .query(THRESHOLD, PAGE_NUMBER)
                .json(RankedPosts.class, work.reading(IntentRoutes::ranked));
        api.get("/studies/:name/intent", "The labels, their agreement, the retrainings and the posts held back")
                .json(
                        IntentStatus.class,
                        caughtUp(work.atOwner(errands, "intent-status", IntentStatus.class, this::status)));
        api.post("/studies/:name/intent/retraining", "Retrains the study's model on its labels now")
                .json(
                        IntentStatus.class,
                        caughtUp(work.atOwner(errands, "intent-retrain", IntentStatus.class, (handle, study) -> {
                            loop.retrain(handle, study.id());
                            return status(handle, study);
                        })));
        api.post("/studies/:name/intent/held", "Lets players see a post that was held back, or all of them")
                .body(LettingIn.class)
                .json(
                        IntentStatus.class,
                        work.writing(
                                (handle, study, request) -> {
                                    Posts.letIn(
                                            handle,
                                            study.id(),
                                            Replies.body(request, LettingIn.class)
                                                    .id()
                                                    .map(id -> List.of(Problems.named(handle, study.id(), id)
                                                            .id()))
                                                    .orElseGet(() -> Posts.held(handle, study.id())));
                                    return status(handle, study);
                                },
                                onChange));
    }

    private <T> Function<RoutingContext, Future<T>> caughtUp(Function<RoutingContext, Future<T>> then) {
        return request ->
                work.id(request).compose(id -> catchUp.apply(id).mapEmpty()).compose(_ -> then.apply(request));
    }

    private static RankedPosts ranked(Handle handle, Study study, RoutingContext request) {
        double threshold = THRESHOLD.in(request).orElse(ScoredPost.USUAL_THRESHOLD);
        var ids = Posts.ranked(handle, study.id(), (PAGE_NUMBER.in(request).orElse(1) - 1) * PAGE, PAGE);
        var readings = Posts.readings(handle, study.id(), ids);
        var page = Referee.of(handle, study.id()).ballots(handle, BuyOrNot.GAME, Problems.withIds(handle, ids)).stream()
                .sorted(Comparator.comparingInt(
                        ballot -> ids.indexOf(ballot.problem().id())))
                .map(ballot -> new RankedPost(
                        Ids.text(ballot.problem().id()),
                        IntentLoop.textOf(ballot.problem()),
                        requireNonNull(readings.get(ballot.problem().id())).at(threshold),
                        ballot.accepted().stream()
                                .findFirst()
                                .map(label -> label.answer().intent())))
                .toList();
        return new RankedPosts(
                Posts.scoringAtLeast(handle, study.id(), 0),
                Posts.scoringAtLeast(handle, study.id(), threshold),
                Posts.wanted(handle, study.id(), threshold, MOST_THINGS),
                page);
    }

    private IntentStatus status(Handle handle, Study study) {
        // Read first, so that a retraining is never seen neither under way nor done.
        boolean retraining = loop.isRetraining(study.id());
        var trainings = IntentTraining.all(handle, study.id());
        var held = Posts.held(handle, study.id());
        var units = Referee.of(handle, study.id())
                .ballots(handle, BuyOrNot.GAME)
                .map(ballot -> {
                    Set<Long> voters = new HashSet<>();
                    return ballot.trusted().stream()
                            .filter(vote -> !vote.claims().isEmpty() && voters.add(vote.person()))
                            .map(vote -> vote.claims().getFirst().answer().intent())
                            .toList();
                })
                .toList();
        return new IntentStatus(
                Posts.unscored(handle, study.id(), IntentLoop.versionOf(trainings)),
                Problems.totals(handle, study.id(), BuyOrNot.GAME.name()).settled(),
                Coefficients.kappa(units).stream().mapToObj(Json::rounded).findFirst(),
                IntentLoop.retrainsAt(trainings),
                retraining,
                trainings,
                held.size(),
                Problems.withIds(handle, held.stream().limit(PAGE).toList()).stream()
                        .map(problem -> new HeldPost(Ids.text(problem.id()), IntentLoop.textOf(problem)))
                        .toList());
    }
}
