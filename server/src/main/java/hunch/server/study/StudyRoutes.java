package hunch.server.study;

import hunch.server.account.Accounts;
import hunch.server.account.Guard;
import hunch.server.game.Games;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** The HTTP API of studies, their settings, and who may see them. {@code recount} applies a new τ, or lets rooms in. */
public record StudyRoutes(StudyWork queries, Games games, LongFunction<Future<?>> recount) {
    /** A study as its researchers see it. The {@code members} are those that it is shared with. */
    public record Overview(
            String name,
            String code,
            Study.Material kind,
            boolean rehearsal,
            Settings settings,
            String owner,
            List<String> members,
            int rows,
            List<Problems.Totals> games) {}

    public record Member(String account) {}

    public void mount(Endpoints api) {
        api.get("/play", "The listed studies")
                .openTo(Endpoint.Caller.ANYONE)
                .list(
                        Invitation.class,
                        _ -> read(handle -> Studies.listed(handle).stream()
                                .map(study -> Invitation.of(handle, games, study))
                                .toList()));
        api.get("/play/:code", "The study that a link leads to")
                .openTo(Endpoint.Caller.ANYONE)
                .json(
                        Invitation.class,
                        request -> read(handle ->
                                Invitation.of(handle, games, Studies.withCode(handle, request.pathParam("code")))));
        api.get("/studies", "Your studies and those shared with you; for an operator, all")
                .list(
                        Overview.class,
                        request -> read(handle -> Studies.openTo(handle, Guard.account(request)).stream()
                                .map(study -> overview(handle, study))
                                .toList()));
        api.get("/studies/:name", "A study, with its progress")
                .json(Overview.class, queries.reading((handle, study, _) -> overview(handle, study)));
        api.patch("/studies/:name", "Changes a study's settings")
                .body(Settings.Change.class)
                .json(Overview.class, queries.writing(this::change, recount));
        api.post("/studies/:name/members", "Shares a study with another account")
                .body(Member.class)
                .json(
                        Overview.class,
                        queries.writing((handle, study, request) -> share(
                                handle,
                                study,
                                request,
                                () -> Replies.body(request, Member.class).account(),
                                true)));
        api.delete("/studies/:name/members/:account", "Stops sharing a study with an account")
                .json(
                        Overview.class,
                        queries.writing((handle, study, request) ->
                                share(handle, study, request, () -> request.pathParam("account"), false)));
    }

    private Overview change(Handle handle, Study study, RoutingContext request) {
        var change = Replies.body(request, Settings.Change.class);
        change.tau()
                .ifPresent(tau -> Referee.setThreshold(
                        handle, study.id(), games.opinionMatch().game(), tau));
        return overview(handle, Studies.change(handle, study, study.settings().with(change)));
    }

    private Overview share(Handle handle, Study study, RoutingContext request, Supplier<String> name, boolean shared) {
        var caller = Guard.account(request);
        if (!caller.operator() && caller.id() != study.ownerId()) {
            throw new Rejection(403, "not-allowed", "Only a study's owner decides who sees it.");
        }
        Guard.noteTarget(request, name.get());
        Studies.share(handle, study, Accounts.named(handle, name.get()), shared);
        return overview(handle, study);
    }

    private <T> Future<T> read(Function<Handle, T> query) {
        return queries.workers().run(() -> queries.database().read(query));
    }

    private Overview overview(Handle handle, Study study) {
        return new Overview(
                study.name(),
                study.code(),
                study.kind(),
                study.rehearsal(),
                study.settings(),
                Studies.ownerName(handle, study),
                Studies.memberNames(handle, study),
                StudyRows.count(handle, study.id()),
                games.all().stream()
                        .map(game -> Problems.totals(handle, study.id(), game.name()))
                        .toList());
    }
}
