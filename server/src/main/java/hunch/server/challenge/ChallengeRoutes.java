package hunch.server.challenge;

import hunch.server.game.HostedFeatureGuess;
import hunch.server.participant.Enrolment;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.player.Admission;
import hunch.server.player.Player;
import hunch.server.player.PlayerWork;
import hunch.server.problem.Reports;
import hunch.server.profile.Ranking;
import hunch.server.profile.Scores;
import hunch.server.storage.GroupWriter;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The HTTP API that plays challenges. Each step is on disk before it is answered, so nothing can be tried twice. */
public record ChallengeRoutes(PlayerWork work, GroupWriter writer, HostedFeatureGuess game, Clock clock) {
    private static final String ONE = "/play/:code/challenges/:key";

    /** A challenge as one player sees it. The ranking is there unless they are in the middle of it. */
    public record ChallengeView(Billing challenge, Optional<Attempt.AttemptView> attempt, Optional<Ranking> ranking) {}

    public record Beginning(Optional<Enrolment> enrolment) {}

    /** It counts only if the attempt has had that many steps, so sending it again does no harm. */
    public record NextStep(int after, Attempt.Step step) {}

    public record Objection(Reports.Reason reason) {}

    private record Underway(Challenge challenge, Player player, Attempt attempt) {}

    public void mount(Endpoints api) {
        api.get("/play/:code/challenges", "Today's challenge, and the competitions that are open")
                .openTo(Endpoint.Caller.ANYONE)
                .list(
                        Billing.class,
                        request -> work.withAnyone(
                                request,
                                (handle, _) ->
                                        open(handle, studyOf(handle, request).id())));
        api.get(ONE, "A challenge by its date, \"today\" or its id, and with a player's secret, their attempt")
                .openTo(Endpoint.Caller.ANYONE)
                .json(ChallengeView.class, this::view);
        api.post(ONE, "Begins your one attempt")
                .openTo(Endpoint.Caller.PLAYER)
                .body(Beginning.class)
                .json(ChallengeView.class, request -> begin(request).compose(_ -> view(request)));
        api.post(ONE + "/steps", "Guesses, asks for the next hint, or goes on to the next feature")
                .openTo(Endpoint.Caller.PLAYER)
                .body(NextStep.class)
                .json(ChallengeView.class, request -> step(request).compose(_ -> view(request)));
        api.post(ONE + "/reports", "Reports the feature that you are at")
                .openTo(Endpoint.Caller.PLAYER)
                .body(Objection.class)
                .done(work.writing((handle, player, request) -> {
                    var underway = underway(handle, player, request);
                    Reports.add(
                            handle,
                            underway.challenge().studyId(),
                            underway.attempt().puzzle().problemId(),
                            player.id(),
                            Replies.body(request, Objection.class).reason());
                    return true;
                })::apply);
    }

    private List<Billing> open(Handle handle, long studyId) {
        var today = clock.today();
        return Stream.concat(
                        Stream.of(Challenge.daily(studyId, today)), Challenge.competitions(handle, studyId).stream())
                .filter(challenge -> challenge.isOpen(today))
                .map(challenge -> Billing.of(challenge, today))
                .toList();
    }

    private Future<ChallengeView> view(RoutingContext request) {
        return work.withAnyone(request, (handle, viewer) -> {
            var challenge = challengeOf(handle, request);
            var attempt = viewer.flatMap(player -> attemptOf(handle, challenge, player));
            boolean busy = attempt.filter(theirs -> !theirs.isFinished()).isPresent()
                    && challenge.canBeFinished(clock.today());
            return new ChallengeView(
                    Billing.of(challenge, clock.today()),
                    attempt.map(Attempt::view),
                    busy ? Optional.empty() : Optional.of(Attempts.ranking(handle, challenge, viewer)));
        });
    }

    private Future<Challenge> begin(RoutingContext request) {
        var enrolment = Replies.body(request, Beginning.class).enrolment();
        return work.<Function<Handle, Challenge>>reading((handle, player, _) -> {
                    Admission.check(work.database(), studyOf(handle, request), player, enrolment);
                    var challenge = challengeOf(handle, request);
                    requireOpen(challenge, challenge.isOpen(clock.today()));
                    var puzzles =
                            challenge.puzzles().isEmpty() ? Puzzle.draw(handle, challenge, game) : challenge.puzzles();
                    return writing -> {
                        Attempts.begin(writing, challenge, player.id());
                        return challenge.fix(writing, puzzles);
                    };
                })
                .apply(request)
                .compose(writer::write);
    }

    private Future<Boolean> step(RoutingContext request) {
        var next = Replies.body(request, NextStep.class);
        return work.reading((handle, player, _) -> {
                    var underway = underway(handle, player, request);
                    requireOpen(
                            underway.challenge(),
                            underway.challenge().canBeFinished(clock.today())
                                    || underway.attempt().isFinished());
                    if (underway.attempt().steps().size() != next.after()) {
                        return Optional.<Underway>empty();
                    }
                    underway.attempt().take(next.step()).ifPresent(refusal -> {
                        throw new Rejection(409, refusal.code(), refusal.message());
                    });
                    return Optional.of(underway);
                })
                .apply(request)
                .compose(stepped -> stepped.map(underway -> writer.write(handle -> save(handle, underway)))
                        .orElseGet(() -> Future.succeededFuture(false)));
    }

    private boolean save(Handle handle, Underway underway) {
        var challenge = underway.challenge();
        var attempt = underway.attempt();
        long player = underway.player().id();
        boolean saved = Attempts.addLastStep(handle, challenge, player, attempt);
        if (saved && attempt.isFinished() && attempt.steps().getLast().kind() != Attempt.StepKind.NEXT) {
            Scores.earn(handle, player, attempt.points(), clock.today());
            Scores.rank(handle, challenge.studyId(), player, attempt.points(), clock.today());
            if (challenge.isDaily()) {
                Scores.finish(handle, player, "daily", challenge.key(), attempt.points());
            }
        }
        return saved;
    }

    private Underway underway(Handle handle, Player player, RoutingContext request) {
        var challenge = challengeOf(handle, request);
        return new Underway(
                challenge,
                player,
                attemptOf(handle, challenge, player)
                        .orElseThrow(() -> new Rejection(409, "out-of-turn", "Begin the challenge first.")));
    }

    private Optional<Attempt> attemptOf(Handle handle, Challenge challenge, Player player) {
        return Attempts.steps(handle, challenge, player.id())
                .map(steps -> new Attempt(game.vocabulary(), challenge.puzzles(), steps));
    }

    private Challenge challengeOf(Handle handle, RoutingContext request) {
        return Challenge.named(handle, studyOf(handle, request).id(), request.pathParam("key"), clock.today());
    }

    private static Study studyOf(Handle handle, RoutingContext request) {
        return Studies.withCode(handle, request.pathParam("code"));
    }

    private static void requireOpen(Challenge challenge, boolean open) {
        if (!open) {
            throw new Rejection(
                    409,
                    "not-open",
                    "This challenge is open from " + challenge.opens() + " to " + challenge.closes() + ", UTC.");
        }
    }
}
