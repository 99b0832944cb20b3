package hunch.server.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.server.account.AccountRoutes;
import hunch.server.game.Games;
import hunch.server.game.HostedGame;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.problem.Problems;
import hunch.server.problem.Stocks;
import hunch.server.storage.Database;
import io.vertx.core.Handler;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import org.jdbi.v3.core.Handle;

/** The HTTP API of studies. */
public final class StudyRoutes {
    /** What a player may know of a study. */
    public record Invitation(String code, String title, List<String> games) {}

    /** A study as its owner sees it. */
    public record Overview(
            String name,
            String title,
            String code,
            boolean listed,
            boolean rehearsal,
            int rows,
            List<Problems.Totals> games) {}

    public record Imported(Overview study, int rows, int passages, int features) {}

    record Change(boolean listed) {}

    private final Database database;
    private final Workers queries;
    private final Games games;

    public StudyRoutes(Database database, Workers queries, Games games) {
        this.database = database;
        this.queries = queries;
        this.games = games;
    }

    /** The routes that need no account. */
    public void mountForPlayers(Router router) {
        router.get("/api/play")
                .handler(reading((handle, context) -> Studies.listed(handle).stream()
                        .map(study -> invitation(handle, study))
                        .toList()));
        router.get("/api/play/:code")
                .handler(reading(
                        (handle, context) -> invitation(handle, Studies.withCode(handle, context.pathParam("code")))));
    }

    public void mount(Router router) {
        router.get("/api/studies")
                .handler(reading((handle, context) -> Studies.openTo(handle, AccountRoutes.of(context)).stream()
                        .map(study -> overview(handle, study))
                        .toList()));
        router.get("/api/studies/:name")
                .handler(reading((handle, context) -> overview(handle, studyOf(handle, context))));
        router.patch("/api/studies/:name").handler(Replies.json(context -> {
            boolean listed = Replies.body(context, Change.class).listed();
            return queries.run(() -> database.write(
                    handle -> overview(handle, Studies.setListed(handle, studyOf(handle, context), listed))));
        }));
    }

    public void mountImports(
            Router router, Uploads uploads, Workers imports, Importer importer, Stocks stocks, LongConsumer onRows) {
        router.put("/api/studies/:name/rows")
                .handler(Replies.json(context -> uploads.receive(context, path -> {
                            var request = importRequest(context, path);
                            return imports.run(() -> importer.add(AccountRoutes.of(context), request));
                        })
                        .onSuccess(added -> onRows.accept(added.study().id()))
                        .compose(added -> stocks.refresh(added.study().id())
                                .compose(refreshed -> queries.run(() -> new Imported(
                                        database.read(handle -> overview(handle, added.study())),
                                        added.rows(),
                                        added.passages(),
                                        added.features()))))));
    }

    /** The study that a request's path names, if its account may see it. */
    public static Study studyOf(Handle handle, RoutingContext context) {
        return Studies.named(handle, context.pathParam("name"), AccountRoutes.of(context));
    }

    private static Importer.Request importRequest(RoutingContext context, Path path) {
        if (!Replies.query(context, "kind").orElse("reviews").equals("reviews")) {
            throw Rejection.badInput("The only kind of study is \"reviews\".");
        }
        var file = new TextFile(
                path,
                Replies.query(context, "file").orElse("the upload"),
                Replies.query(context, "format").map(format -> Replies.choice("format", format, TextFile.Format.class)),
                Replies.query(context, "text-column"),
                Replies.query(context, "encoding").map(StudyRoutes::encoding).orElse(UTF_8));
        return new Importer.Request(
                context.pathParam("name"),
                Replies.query(context, "title"),
                Replies.query(context, "rehearsal").map("true"::equals).orElse(false),
                file);
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw Rejection.badInput("\"" + name + "\" is not a known encoding.");
        }
    }

    private Handler<RoutingContext> reading(BiFunction<Handle, RoutingContext, Object> query) {
        return Replies.json(context -> queries.run(() -> database.read(handle -> query.apply(handle, context))));
    }

    private Invitation invitation(Handle handle, Study study) {
        return new Invitation(
                study.code(),
                study.title(),
                games.all().stream()
                        .map(HostedGame::name)
                        .filter(game -> Problems.exist(handle, study.id(), game))
                        .toList());
    }

    private Overview overview(Handle handle, Study study) {
        var totals = games.all().stream()
                .map(game -> Problems.totals(handle, study.id(), game.name()))
                .toList();
        return new Overview(
                study.name(),
                study.title(),
                study.code(),
                study.listed(),
                study.rehearsal(),
                StudyRows.count(handle, study.id()),
                totals);
    }
}
