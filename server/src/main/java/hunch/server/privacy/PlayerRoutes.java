package hunch.server.privacy;

import hunch.server.game.Games;
import hunch.server.participant.Participants;
import hunch.server.platform.Clock;
import hunch.server.player.Player;
import hunch.server.player.PlayerWork;
import hunch.server.player.Presences;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/** The HTTP API of a player about themselves. Whole studies are read on {@code archivists}. {@code onErased} is told each study. */
public record PlayerRoutes(
        PlayerWork queries,
        PlayerWork archivists,
        Games games,
        Clock clock,
        Presences presences,
        LongFunction<Future<?>> onErased) {
    private static final String COMPLETION = "https://app.prolific.com/submissions/complete?cc=";

    /** Where a player stands with a study. A {@code task} is there for one who came from Prolific. */
    public record Attendance(boolean consented, Optional<Task> task) {}

    /** The link to complete it is there once enough rounds are played. */
    public record Task(int rounds, int needed, Optional<String> completion) {}

    public void mount(Endpoints api) {
        api.get("/me", "All that is stored about you")
                .openTo(Endpoint.Caller.PLAYER)
                .json(
                        PlayerData.class,
                        archivists.reading((handle, player, _) -> PlayerData.of(handle, games, player, clock.today())));
        api.delete("/me", "Erases your identity, votes and moves")
                .openTo(Endpoint.Caller.PLAYER)
                .done(request -> queries.player(request)
                        .onSuccess(player -> presences.expel(player.id()))
                        .compose(_ -> archivists
                                .writing((handle, player, _) -> PlayerData.erase(handle, games, player))
                                .apply(request))
                        .compose(studies ->
                                Future.all(studies.stream().map(onErased::apply).toList())));
        api.get("/me/studies/:code", "Whether you have consented to a study, and how far your Prolific task is")
                .openTo(Endpoint.Caller.PLAYER)
                .json(
                        Attendance.class,
                        queries.reading((handle, player, request) ->
                                attendance(handle, Studies.withCode(handle, request.pathParam("code")), player)));
    }

    private static Attendance attendance(Handle handle, Study study, Player player) {
        var settings = study.settings();
        var task = Participants.of(handle, study.id(), player.id())
                .flatMap(Participants.Participation::prolific)
                .filter(_ -> !settings.prolificCode().isEmpty())
                .map(ids -> Participants.roundsOf(handle, study.id(), ids))
                .map(rounds -> new Task(
                        rounds,
                        settings.prolificRounds(),
                        Optional.of(COMPLETION + settings.prolificCode())
                                .filter(_ -> rounds >= settings.prolificRounds())));
        return new Attendance(Participants.hasConsented(handle, study, player.id()), task);
    }
}
