package hunch.server;

import hunch.analytics.English;
import hunch.analytics.learned.Model;
import hunch.analytics.text.Offence;
import hunch.server.account.AccountRoutes;
import hunch.server.account.Accounts;
import hunch.server.account.Credentials;
import hunch.server.account.Guard;
import hunch.server.bookmark.BookmarkRoutes;
import hunch.server.bookmark.Commons;
import hunch.server.bookmark.DiscoveryRoutes;
import hunch.server.challenge.ChallengeRoutes;
import hunch.server.challenge.CompetitionRoutes;
import hunch.server.challenge.Withdrawals;
import hunch.server.curation.Cards;
import hunch.server.curation.ClassLists;
import hunch.server.curation.CurationRoutes;
import hunch.server.game.Games;
import hunch.server.game.HostedBuyOrNot;
import hunch.server.game.HostedFeatureGuess;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.game.HostedTagTwins;
import hunch.server.harvest.HarvestRoutes;
import hunch.server.insight.InsightRoutes;
import hunch.server.insight.MinedExport;
import hunch.server.insight.StudyInsights;
import hunch.server.intake.Importer;
import hunch.server.intake.IntakeRoutes;
import hunch.server.intake.Uploads;
import hunch.server.intent.IntentLoop;
import hunch.server.intent.IntentRoutes;
import hunch.server.intent.Posts;
import hunch.server.lobby.Lobby;
import hunch.server.match.Matches;
import hunch.server.mining.MinedRows;
import hunch.server.mining.Miners;
import hunch.server.mining.Mining;
import hunch.server.moderation.ModerationRoutes;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Workers;
import hunch.server.player.NameCheck;
import hunch.server.player.PlayerWork;
import hunch.server.player.Presences;
import hunch.server.privacy.PlayerRoutes;
import hunch.server.problem.Stocks;
import hunch.server.profile.ProfileRoutes;
import hunch.server.quality.QualityRoutes;
import hunch.server.quality.Refereeing;
import hunch.server.room.RoomRoutes;
import hunch.server.room.Rooms;
import hunch.server.socket.Door;
import hunch.server.socket.PlaySockets;
import hunch.server.socket.Switchboard;
import hunch.server.storage.Database;
import hunch.server.storage.GroupWriter;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import hunch.server.study.StudyRoutes;
import hunch.server.study.StudyWork;
import hunch.server.web.Assets;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import hunch.server.web.Routers;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServerOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** A running server: storage, analytics, HTTP and play, wired by constructors. */
public final class Server implements AutoCloseable {
    /** A connection that carries nothing for this long is closed. A large study may take minutes to analyse. */
    private static final int IDLE_SECONDS = 1_800;

    /** With no database URL, H2 in the data folder is used, and with no model, the built-in one. Port 0 takes any that is free. */
    public record Settings(String host, int port, Path data, Optional<String> databaseUrl, Optional<Model> model) {}

    /** What its operator needs to know. There is a set-up code until the operator's account has a password. */
    public record Started(DataFolder.Contact contact, Optional<String> setupCode, List<Endpoint> api) {}

    private final Settings settings;
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    public Server(Settings settings) {
        this.settings = settings;
    }

    /** Returns once players can join. Close the server whether or not this succeeds. */
    public Started start(Supplier<English> language, Function<Vertx, Clock> clocks) throws IOException {
        var folder = keep(DataFolder.claim(settings.data()));
        var loading = CompletableFuture.supplyAsync(language);
        var database = keep(
                settings.databaseUrl().map(Database::postgres).orElseGet(() -> Database.embedded(settings.data())));
        var accounts = new Accounts(database);
        var credentials = new Credentials(database);
        var operator = accounts.firstOperator();
        String token = DataFolder.Contact.in(settings.data())
                .map(DataFolder.Contact::token)
                .filter(kept -> credentials.find(Credentials.Kind.TOKEN, kept).isPresent())
                .orElseGet(() -> credentials.createToken(operator, "server.json"));
        var stores =
                new Matches.Stores(database, keep(new Workers("query", 4, 50_000)), keep(new GroupWriter(database)));
        var vertx = Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setFileSystemOptions(new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
        keep(() -> vertx.close().await());

        var english = loading.join();
        var featureGuess = new HostedFeatureGuess(english.wordNet());
        var miners =
                new Miners(() -> settings.model().orElseGet(Model::builtIn), english.wordNet(), featureGuess.game());
        var clock = clocks.apply(vertx);
        var intent = keep(new IntentLoop(database, english, clock));
        var games = new Games(
                new HostedOpinionMatch(english, miners::house),
                featureGuess,
                new HostedBuyOrNot(english, intent::modelOf),
                new HostedTagTwins(featureGuess.vocabulary(), english.wordNet()));
        var stocks = new Stocks(
                database,
                stores.queries(),
                (handle, study) -> Studies.withId(handle, study).kind() == Study.Material.POSTS
                        ? Posts.doubts(handle, study)
                        : MinedRows.doubts(handle, study));
        BiConsumer<Long, Map<Long, Double>> onDoubts =
                (study, doubts) -> vertx.runOnContext(_ -> stocks.doubt(study, doubts));
        intent.listen(onDoubts);
        var mining = keep(new Mining(database, miners, clock, onDoubts));
        var refereeing =
                new Refereeing(database, keep(new Workers("referee", 1, 1_000)), stores.writer(), games, stocks, clock);
        stocks.listen((study, hasAnAnswer) -> {
            refereeing.noteVote(study);
            if (hasAnAnswer) {
                mining.noteAnswer(study);
                intent.noteAnswer(study);
            }
        });
        var cards = new Cards(english, featureGuess);
        var importer = new Importer(database, english, cards);
        importer.addDemoIfEmpty(operator);
        var presences = new Presences();

        var router = Routers.create(vertx);
        new Assets().mount(router);
        router.get("/healthz").handler(context -> Replies.send(context, 200, Map.of("status", "ok")));
        var matches = new Matches(stores, games, stocks, clock);
        var names = new NameCheck(featureGuess.vocabulary());
        var rooms = new Rooms(
                matches,
                stores,
                games,
                stocks,
                names,
                new ClassLists(cards),
                keep(new Workers("word-list", 1, 50)),
                clock);
        var api = new Endpoints(router, new Guard(credentials, stores.queries()));
        var queries = new StudyWork(database, stores.queries());
        var analysts = new StudyWork(database, keep(new Workers("analyst", 2, 50)));
        LongFunction<Future<?>> onEdit = study -> {
            refereeing.noteVote(study);
            return stocks.refresh(study);
        };
        new AccountRoutes(accounts, credentials, stores.queries(), keep(new Workers("password", 1, 50))).mount(api);
        new StudyRoutes(queries, games, refereeing::review).mount(api);
        var uploads = new Uploads(settings.data().resolve("uploads"), clock);
        new IntakeRoutes(uploads, analysts.workers(), keep(new Workers("import", 1, 20)), importer, study -> {
                    mining.mine(study);
                    intent.score(study);
                    return onEdit.apply(study);
                })
                .mount(api);
        new CurationRoutes(analysts, games, cards, onEdit).mount(api);
        new QualityRoutes(analysts, refereeing, english).mount(api);
        new HarvestRoutes(
                        new StudyWork(database, keep(new Workers("harvest", 2, 200))),
                        refereeing,
                        games,
                        english,
                        (handle, study) -> new MinedExport(study, miners.fresh(handle, study.id())))
                .mount(api);
        new InsightRoutes(queries, analysts, new StudyInsights(english, miners, mining), miners, mining).mount(api);
        new ModerationRoutes(
                        analysts,
                        presences,
                        (handle, study) -> Withdrawals.apply(handle, study, featureGuess.game()),
                        refereeing::review)
                .mount(api);
        new IntentRoutes(analysts, intent, refereeing::catchUp, onEdit).mount(api);
        new CompetitionRoutes(queries, clock).mount(api);

        var players = new PlayerWork(database, stores.queries());
        var archivists = new PlayerWork(database, keep(new Workers("archivist", 1, 200)));
        new PlayerRoutes(players, archivists, games, clock, presences, onEdit).mount(api);
        new ProfileRoutes(players, archivists, games, names, clock).mount(api);
        new ChallengeRoutes(players, stores.writer(), featureGuess, clock).mount(api);
        var curators = new PlayerWork(database, keep(new Workers("curator", 2, 200)));
        var commons = new Commons(games.tagTwins().game(), english.wordNet(), clock);
        new BookmarkRoutes(players, curators, commons, uploads, new Offence(), clock).mount(api);
        new DiscoveryRoutes(players, curators, commons).mount(api);
        new RoomRoutes(rooms, players, games).mount(api);

        var sockets = new PlaySockets(
                new Door(database, stores.queries(), stores.writer(), credentials),
                presences,
                new Switchboard(new Lobby(stores, games, matches, clock), rooms),
                clock);
        var http = vertx.createHttpServer(httpOptions()).requestHandler(router);
        // One deployment, so that all of play runs on one event loop.
        vertx.deployVerticle(_ -> matches.resume(presences)
                        .compose(interrupted ->
                                rooms.resume(interrupted, presences).mapEmpty())
                        .compose(_ -> {
                            sockets.mount(router);
                            return http.listen(settings.port(), settings.host())
                                    .recover(failure -> Future.failedFuture(cannotListen(failure)));
                        }))
                .await();

        database.read(Studies::ids).forEach(study -> {
            mining.mine(study);
            intent.score(study);
        });
        var contact = new DataFolder.Contact(url(http.actualPort()), token);
        folder.publish(contact);
        return new Started(contact, accounts.setupCode(operator), api.all());
    }

    @Override
    public synchronized void close() {
        while (!opened.isEmpty()) {
            try {
                opened.pop().close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Server.class).warn("Part of the server did not stop cleanly", e);
            }
        }
    }

    private synchronized <T extends AutoCloseable> T keep(T resource) {
        opened.push(resource);
        return resource;
    }

    private static HttpServerOptions httpOptions() {
        return new HttpServerOptions()
                .setIdleTimeout(IDLE_SECONDS)
                .setCompressionSupported(true)
                .setHttp2ClearTextEnabled(false)
                .setHandle100ContinueAutomatically(true)
                .setPerMessageWebSocketCompressionSupported(false)
                .setPerFrameWebSocketCompressionSupported(false)
                .setMaxWebSocketFrameSize(PlaySockets.MOST_FRAME_BYTES)
                .setMaxWebSocketMessageSize(PlaySockets.MOST_FRAME_BYTES);
    }

    private Rejection cannotListen(Throwable failure) {
        return Rejection.badInput("cannot listen on " + settings.host() + ", port " + settings.port() + ": "
                + String.valueOf(failure.getMessage()).lines().findFirst().orElse("")
                + "; choose another --host or --port");
    }

    private String url(int port) {
        String host = Set.of("0.0.0.0", "::").contains(settings.host()) ? "127.0.0.1" : settings.host();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
