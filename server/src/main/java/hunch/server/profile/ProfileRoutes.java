package hunch.server.profile;

import hunch.server.game.Games;
import hunch.server.moderation.Complaints;
import hunch.server.platform.Callers;
import hunch.server.platform.Clock;
import hunch.server.platform.RateLimit;
import hunch.server.platform.Replies;
import hunch.server.player.NameCheck;
import hunch.server.player.PlayerWork;
import hunch.server.player.Players;
import hunch.server.problem.Reports;
import hunch.server.study.Studies;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import java.util.List;
import java.util.Optional;

/** The HTTP API of a player's profile, and of the leaderboards. A player's whole play is read on {@code archivists}. */
public record ProfileRoutes(PlayerWork queries, PlayerWork archivists, Games games, NameCheck names, Clock clock) {
    private static final Param<Scores.Period> PERIOD =
            Param.choice("period", "Today, this week, or all time, which is the default", Scores.Period.class);

    public record Nickname(String name) {}

    public record TransferCode(String code) {}

    public void mount(Endpoints api) {
        api.get("/me/profile", "Your level, streak and bests")
                .openTo(Endpoint.Caller.PLAYER)
                .json(
                        Achievements.class,
                        queries.reading((handle, player, _) -> Achievements.of(handle, player.id(), clock.today())));
        api.patch("/me/profile", "Changes your name in rankings")
                .openTo(Endpoint.Caller.PLAYER)
                .body(Nickname.class)
                .json(Achievements.class, queries.writing((handle, player, request) -> {
                    Players.rename(
                            handle,
                            player.id(),
                            names.checked(Replies.body(request, Nickname.class).name()));
                    return Achievements.of(handle, player.id(), clock.today());
                }));
        api.get("/me/lessons", "What your play has taught the miner")
                .openTo(Endpoint.Caller.PLAYER)
                .json(Lessons.class, archivists.reading((handle, player, _) -> Lessons.of(handle, games, player.id())));
        mountTransfers(api);
        mountLeaderboards(api);
    }

    private void mountTransfers(Endpoints api) {
        var tries = new RateLimit(120, "transfer codes");
        api.post("/me/transfer", "Makes a code that carries you to another device")
                .openTo(Endpoint.Caller.PLAYER)
                .json(
                        Transfers.Transfer.class,
                        queries.writing((handle, player, _) -> Transfers.offer(handle, player.id(), clock.instant())));
        api.post("/transfers", "Trades such a code for a secret")
                .openTo(Endpoint.Caller.ANYONE)
                .body(TransferCode.class)
                .json(Transfers.Arrival.class, request -> {
                    tries.take(Callers.address(request));
                    String code = Replies.body(request, TransferCode.class).code();
                    return queries.workers()
                            .run(() -> queries.database()
                                    .write(handle -> Transfers.redeem(handle, code, clock.instant())));
                });
    }

    private void mountLeaderboards(Endpoints api) {
        api.get("/play/:code/leaderboard", "A study's best players, and with a player's secret, their place")
                .openTo(Endpoint.Caller.ANYONE)
                .query(PERIOD)
                .json(
                        Ranking.class,
                        request -> queries.withAnyone(
                                request,
                                (handle, viewer) -> Scores.leaderboard(
                                        handle,
                                        Studies.withCode(handle, request.pathParam("code"))
                                                .id(),
                                        PERIOD.in(request).orElse(Scores.Period.ALL),
                                        clock.today(),
                                        viewer)));
        api.post("/play/:code/reports", "Reports a name in a study's rankings")
                .openTo(Endpoint.Caller.PLAYER)
                .body(Nickname.class)
                .done(queries.writing((handle, reporter, request) -> {
                    long study =
                            Studies.withCode(handle, request.pathParam("code")).id();
                    String name =
                            names.checked(Replies.body(request, Nickname.class).name());
                    var complaint = new Complaints.Complaint(Reports.Reason.OFFENSIVE, Optional.of(name), List.of());
                    Scores.named(handle, study, name, reporter.id())
                            .forEach(player -> Complaints.add(handle, study, player, reporter.id(), complaint));
                    return true;
                })::apply);
    }
}
