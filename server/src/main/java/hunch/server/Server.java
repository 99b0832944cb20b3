package hunch.server;

import hunch.analytics.English;
import hunch.analytics.learned.Model;
import hunch.server.account.Accounts;
import hunch.server.account.Credentials;
import hunch.server.cluster.Cluster;
import hunch.server.cluster.ClusterSettings;
import hunch.server.cluster.Nodes;
import hunch.server.match.Matches;
import hunch.server.operations.Pulse;
import hunch.server.platform.Callers;
import hunch.server.platform.Clock;
import hunch.server.platform.Errands;
import hunch.server.platform.Logs;
import hunch.server.platform.Meters;
import hunch.server.platform.Rejection;
import hunch.server.platform.Workers;
import hunch.server.socket.Capacity;
import hunch.server.socket.Door;
import hunch.server.socket.PlaySockets;
import hunch.server.storage.Database;
import hunch.server.storage.GroupWriter;
import hunch.server.web.Doorstep;
import hunch.server.web.Endpoint;
import hunch.server.web.Routers;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServerOptions;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** A running server: it opens storage, joins its cluster, wires the {@link Features} and listens, and closes them in reverse. */
public final class Server implements AutoCloseable {
    /** A connection that carries nothing for this long is closed. A large study may take minutes to analyse. */
    private static final int IDLE_SECONDS = 1_800;

    private static final int HTTP_CONNECTIONS = 2_000;

    /** With no model, the built-in one is used. Port 0 takes any that is free. */
    public record Settings(
            String host,
            int port,
            Database.Location store,
            Optional<ClusterSettings> cluster,
            Callers callers,
            int mostPlayers,
            Optional<Model> model) {
        private static final long HEAP_BYTES_BESIDE_PLAYERS = 200L << 20;
        private static final long HEAP_BYTES_PER_PLAYER = 16 << 10;

        /** Alone, on loopback, at any free port. */
        public static Settings local(Database.Location store, Optional<Model> model) {
            return new Settings(
                    "127.0.0.1", 0, store, Optional.empty(), new Callers(Set.of()), usualMostPlayers(), model);
        }

        public static int usualMostPlayers() {
            return Math.clamp(
                    (Runtime.getRuntime().maxMemory() - HEAP_BYTES_BESIDE_PLAYERS) / HEAP_BYTES_PER_PLAYER,
                    500,
                    50_000);
        }
    }

    /** There is a set-up code until the operator's account has a password. A node that is {@code evicted} must be closed and started again. */
    public record Started(
            DataFolder.Contact contact,
            Optional<String> setupCode,
            List<Endpoint> api,
            CompletableFuture<Boolean> evicted) {}

    private final Settings settings;
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    public Server(Settings settings) {
        this.settings = settings;
    }

    /** Returns once players can join. Close the server whether or not this succeeds. */
    public Started start(Supplier<English> language, Function<Vertx, Clock> clocks) throws IOException {
        Logs.install();
        var data = settings.store().folder();
        var folder = keep(DataFolder.claim(data));
        var loading = CompletableFuture.supplyAsync(language);
        var database = keep(Database.at(settings.store()));
        if (settings.cluster().isEmpty()) {
            Nodes.refuseIfAnyIsRunning(database);
        }
        keep(database.claim(settings.cluster().isPresent()));
        var queries = keep(new Workers("query", 4, 50_000));
        var cluster = settings.cluster().map(wanted -> Cluster.join(wanted, database, queries, vertxOptions()));
        var vertx = cluster.map(Cluster::vertx).orElseGet(() -> Vertx.vertx(vertxOptions()));
        keep(() -> vertx.close().await());
        cluster.ifPresent(this::keep);
        var meters = new Meters();
        var writer =
                keep(new GroupWriter(database, meters, handle -> cluster.ifPresent(joined -> joined.fence(handle))));
        var features = new Features(
                new Matches.Stores(database, queries, writer, meters),
                loading.join(),
                settings.model(),
                cluster.<Errands>map(joined -> joined).orElse(Errands.ALONE),
                vertx,
                clocks.apply(vertx),
                this::keep);

        var accounts = new Accounts(database);
        var operator = database.inTurn(() -> features.importer.addDemoIfEmpty(accounts.firstOperator()));
        var credentials = new Credentials(database);
        String token = DataFolder.Contact.in(data)
                .map(DataFolder.Contact::token)
                .filter(kept -> credentials.find(Credentials.Kind.TOKEN, kept).isPresent())
                .orElseGet(() -> credentials.createToken(operator, "server.json"));

        var router = Routers.create(vertx, settings.callers());
        var capacity = new Capacity(settings.mostPlayers(), meters);
        var api = new HttpApi(features, this::keep).mount(router, capacity, data.resolve("uploads"));
        var doorstep = new Doorstep(vertx, capacity.mostSockets() + HTTP_CONNECTIONS);
        router.route().order(-1).handler(doorstep::requested);
        var http = vertx.createHttpServer(httpOptions())
                .connectionHandler(doorstep::connected)
                .requestHandler(router);
        // One deployment, so that all of play runs on one event loop.
        String deployment = vertx.deployVerticle(_ -> features.startPlay(cluster)
                        .compose(reception -> {
                            new PlaySockets(
                                            new Door(database, queries, writer, credentials, capacity),
                                            reception,
                                            capacity,
                                            meters,
                                            features.clock)
                                    .mount(router);
                            return http.listen(settings.port(), settings.host())
                                    .recover(failure -> Future.failedFuture(cannotListen(failure)));
                        })
                        .onSuccess(_ -> new Pulse(
                                        settings.cluster()
                                                .map(ClusterSettings::name)
                                                .orElse("server"),
                                        meters,
                                        writer)
                                .start(vertx)))
                .await();
        keep(() -> vertx.undeploy(deployment).await());

        var contact = new DataFolder.Contact(url(http.actualPort()), token);
        folder.publish(contact);
        return new Started(
                contact,
                accounts.setupCode(operator),
                api,
                cluster.map(Cluster::evicted).orElseGet(CompletableFuture::new));
    }

    /** Play stops, what it has asked for is written, and only then does a node give its studies up. */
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

    private static VertxOptions vertxOptions() {
        return new VertxOptions()
                .setEventLoopPoolSize(1)
                .setPreferNativeTransport(true)
                .setFileSystemOptions(new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false));
    }

    private static HttpServerOptions httpOptions() {
        return new HttpServerOptions()
                .setIdleTimeout(IDLE_SECONDS)
                .setCompressionSupported(true)
                .setHttp2ClearTextEnabled(false)
                .setHandle100ContinueAutomatically(true)
                .setPerMessageWebSocketCompressionSupported(false)
                .setPerFrameWebSocketCompressionSupported(false)
                .setWebSocketClosingTimeout(1)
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
