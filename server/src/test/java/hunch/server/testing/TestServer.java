package hunch.server.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.analytics.English;
import hunch.engine.match.View;
import hunch.server.Server;
import hunch.server.mining.Mining;
import hunch.server.platform.Json;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.storage.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real server on a free port, with a fake clock. */
public final class TestServer implements AutoCloseable {
    static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final long BETWEEN_PINGS_MILLIS = 15_000;
    private static final English ENGLISH = English.load();

    private final Server.Settings settings;
    private final List<TestPlayer> players = new ArrayList<>();
    private Server server;
    private Server.Started started;
    private FakeClock clock;

    public TestServer(Path folder, Optional<String> databaseUrl) {
        this(Server.Settings.local(new Database.Location(folder, databaseUrl), Optional.empty()));
    }

    public TestServer(Server.Settings settings) {
        this.settings = settings;
        start();
    }

    public TestServer(Path folder) {
        this(folder, Optional.empty());
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public void restart() {
        close();
        start();
    }

    public Server.Started started() {
        return started;
    }

    /** Players' sockets answer the server's pings as time passes, as a browser's would. */
    public void advance(long millis) {
        for (long left = millis; left > 0; left -= BETWEEN_PINGS_MILLIS) {
            clock.advance(Math.min(left, BETWEEN_PINGS_MILLIS));
            if (millis > BETWEEN_PINGS_MILLIS) {
                players.forEach(TestPlayer::showLife);
            }
        }
    }

    /** For a look inside, once the server is closed. */
    public Database openDatabase() {
        return Database.at(settings.store());
    }

    public Bearer as(TestPlayer player) {
        return new Bearer(this, player.secret());
    }

    public void skip(Duration time) {
        clock.skip(time);
    }

    /** Runs a command that is a client of this server. */
    public Run run(Object... words) {
        return Run.of(Stream.concat(
                        Arrays.stream(words),
                        Stream.of("--data", settings.store().folder()))
                .toArray());
    }

    public Path file(String name, String content) {
        try {
            return Files.writeString(settings.store().folder().resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Imports the texts as a study, and returns its code. */
    public String study(String name, String... texts) {
        var file = file(
                name + ".jsonl",
                Arrays.stream(texts)
                        .map(text -> Json.write(Map.of("text", text)))
                        .collect(Collectors.joining("\n")));
        return run("import", file, "--study", name)
                .lines()
                .getFirst()
                .get("link")
                .asText()
                .replaceFirst(".*/", "");
    }

    public String demo() {
        return Json.read(request("GET", "/api/play", "").body(), JsonNode.class)
                .get(0)
                .get("code")
                .asText();
    }

    public List<JsonNode> export(String study, Object... options) {
        return run(Stream.concat(Stream.of("export", "--study", study), Arrays.stream(options))
                        .toArray())
                .lines();
    }

    public HttpResponse<String> request(String method, String path, String body, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(started.contact().url() + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        return HTTP.sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** A request about a study, as the operator. */
    public HttpResponse<String> api(String method, String study, String path) {
        return Bearer.operator(this).send(method, "/studies/" + study + "/" + path, "");
    }

    public <T> T get(String study, String path, Class<T> type) {
        var response = api("GET", study, path);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Json.read(response.body(), type);
    }

    public void awaitMining(String study) {
        awaitMining(study, _ -> true);
    }

    /** Waits until the background work on a study is at rest, and as wanted. */
    public Mining.MiningStatus awaitMining(String study, Predicate<Mining.MiningStatus> wanted) {
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> get(study, "mining", Mining.MiningStatus.class),
                        status -> status.mined() == status.rows()
                                && status.retraining().isEmpty()
                                && wanted.test(status));
    }

    /** A socket that has not said hello. */
    public TestPlayer socket() {
        var player = new TestPlayer(URI.create(started.contact().url().replaceFirst("http", "ws") + "/play"));
        players.add(player);
        return player;
    }

    public TestPlayer newPlayer() {
        return socket().hello(Optional.empty(), Optional.empty());
    }

    public TestPlayer reconnect(TestPlayer player) {
        return socket().hello(Optional.of(player.secret()), Optional.empty());
    }

    /** Seats two players in a match with each other, at the start of its first segment. */
    public void pair(String study, String game, TestPlayer one, TestPlayer other) {
        var both = List.of(one, other);
        both.forEach(player -> player.queue(study, game));
        advance(250);
        for (var player : both) {
            player.await(ServerMessage.Offer.class);
            player.send(new ClientMessage.Ready());
        }
        both.forEach(player -> player.await(View.Stage.PLAYING));
    }

    /** Lets a player wait until a stand-in joins them. */
    public ServerMessage.State alone(String study, String game, TestPlayer player) {
        player.queue(study, game);
        advance(5_000);
        return player.await(View.Stage.PLAYING);
    }

    @Override
    public void close() {
        server.close();
        players.forEach(TestPlayer::drop);
    }

    private void start() {
        clock = new FakeClock();
        server = new Server(settings);
        try {
            started = server.start(() -> ENGLISH, _ -> clock);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
