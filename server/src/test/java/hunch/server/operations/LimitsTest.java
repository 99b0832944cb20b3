package hunch.server.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.engine.match.View;
import hunch.server.Server;
import hunch.server.platform.Callers;
import hunch.server.protocol.ClientMessage;
import hunch.server.storage.Database;
import hunch.server.testing.TestServer;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void pastCapacityANewcomerWaitsWhileAPlayerReturnsToTheirSeat() {
        try (var server = serverWith(2, Set.of())) {
            var ada = server.newPlayer();
            server.pair(server.demo(), "opinion-match", ada, server.newPlayer());
            var newcomer = server.socket();
            newcomer.send(new ClientMessage.Hello(Optional.empty(), Optional.empty()));

            assertThat(newcomer.awaitError()).isEqualTo("full");
            assertThat(server.request("GET", "/readyz", "").body()).contains("full");
            assertThat(server.reconnect(ada).await(View.Stage.PLAYING).match())
                    .isEqualTo(ada.state().match());
        }
    }

    @Test
    void aPageOfAnotherSiteCanNeitherPlayNorChangeAnything() {
        try (var server = serverWith(10, Set.of());
                var http = HttpClient.newHttpClient()) {
            String url = server.started().contact().url();

            assertThat(server.request("POST", "/api/session", "{}", "Origin", "http://127.0.0.1:1")
                            .body())
                    .contains("wrong-origin");
            assertThat(server.request("POST", "/api/session", "{}", "Origin", url)
                            .body())
                    .contains("malformed");
            assertThatThrownBy(() -> http.newWebSocketBuilder()
                            .header("Origin", "https://example.org")
                            .buildAsync(URI.create(url.replace("http", "ws") + "/play"), new WebSocket.Listener() {})
                            .join())
                    .rootCause()
                    .hasMessageContaining("403");
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 429", "true, 401"})
    void forwardedAddressesCountOnlyFromANamedProxy(boolean named, int lastStatus) {
        try (var server = serverWith(10, named ? Set.of(InetAddress.getLoopbackAddress()) : Set.of())) {
            var statuses = IntStream.range(0, 25)
                    .mapToObj(n -> server.request(
                                    "POST",
                                    "/api/session",
                                    "{\"name\": \"nobody\", \"password\": \"guess\"}",
                                    "X-Forwarded-For",
                                    "10.9.9.9, 10.0.0." + n)
                            .statusCode())
                    .toList();

            assertThat(statuses.stream().max(Comparator.naturalOrder())).contains(lastStatus);
        }
    }

    private TestServer serverWith(int mostPlayers, Set<InetAddress> proxies) {
        return new TestServer(new Server.Settings(
                "127.0.0.1",
                0,
                new Database.Location(folder, Optional.empty()),
                Optional.empty(),
                new Callers(proxies),
                mostPlayers,
                Optional.empty()));
    }
}
