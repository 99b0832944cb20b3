package hunch.server.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.engine.match.View;
import hunch.server.platform.Json;
import hunch.server.platform.Logs;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.RoomForm;
import hunch.server.testing.Mangler;
import hunch.server.testing.ServerTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BadMessagesTest extends ServerTest {
    private static final String LOCK =
            "{\"type\":\"move\",\"id\":\"1\",\"segment\":1,\"action\":\"lock\",\"value\":%s}";

    @Test
    void eachBadMessageGetsItsCodeAndTheMatchGoesOn() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);
        var codes = List.of(
                Map.entry("", "malformed"),
                Map.entry("{\"type\":", "malformed"),
                Map.entry("null", "malformed"),
                Map.entry("[".repeat(5_000), "malformed"),
                Map.entry("{\"type\":\"dance\"}", "malformed"),
                Map.entry("{\"type\":\"next\"}", "malformed"),
                Map.entry("{\"type\":\"next\",\"segment\":\"1\"}", "malformed"),
                Map.entry(LOCK.formatted("null"), "malformed"),
                Map.entry(LOCK.formatted("{\"opinions\":[null]}"), "malformed"),
                Map.entry(LOCK.replace("lock", "guess").formatted("\"lens\""), "malformed"),
                Map.entry(
                        LOCK.formatted(
                                "{\"opinions\":[{\"feature\":{\"start\":-5,\"end\":9999},\"words\":[],\"polarity\":\"positive\"}]}"),
                        "invalid-answer"),
                Map.entry(LOCK.formatted("\"" + "x".repeat(9_000) + "\""), "too-large"),
                Map.entry(LOCK.replace(":1,", ":2,").formatted("{\"opinions\":[]}"), "out-of-turn"),
                Map.entry("{\"type\":\"next\",\"segment\":1}", "out-of-turn"),
                Map.entry("{\"type\":\"ready\"}", "out-of-turn"),
                Map.entry("{\"type\":\"hello\"}", "out-of-turn"),
                Map.entry("{\"type\":\"queue\",\"study\":\"x\",\"game\":\"chess\"}", "no-such-game"));
        int framesToBen = ben.catchUp().frames().size();

        for (var bad : codes) {
            ada.sendText(bad.getKey());
            assertThat(ada.awaitError()).as(bad.getKey()).isEqualTo(bad.getValue());
        }

        assertThat(ben.catchUp().frames()).hasSize(framesToBen + 1);
        ada.lockNoOpinion();
        ben.lockNoOpinion();
        assertThat(ada.await(View.Stage.REVEALING).result()).isPresent();
    }

    @Test
    void noMangledMessageIsAFaultOfTheServer() {
        var mangler = new Mangler(new Random(1));
        String study = server.demo();
        var good = List.of(
                LOCK.formatted(
                        "{\"opinions\":[{\"feature\":{\"start\":0,\"end\":3},\"words\":[{\"start\":4,\"end\":8}],\"polarity\":\"positive\"}]}"),
                "{\"type\":\"report\",\"segment\":1,\"reason\":\"other\",\"seat\":1}",
                "{\"type\":\"next\",\"segment\":1}",
                "{\"type\":\"join\",\"room\":\"ABCD\",\"name\":\"Ada\",\"watching\":false}",
                Json.write(new ClientMessage.Queue(study, FEATURE_GUESS)),
                Json.write(new ClientMessage.Host(
                        study, OPINION_MATCH, RoomForm.PARTY, Optional.of("Ada"), Optional.empty())));
        long errorsBefore = Logs.errors();

        for (int round = 0; round < 20; round++) {
            var player = server.newPlayer();
            if (round % 2 == 0) {
                server.alone(study, OPINION_MATCH, player);
            }
            for (int sent = 0; sent < 60; sent++) {
                player.sendText(mangler.mangled(good.get(sent % good.size())));
            }
            assertThat(player.catchUp().frames()).anyMatch(frame -> frame.contains("\"malformed\""));
            player.send(new ClientMessage.Leave());
        }

        assertThat(Logs.errors()).isEqualTo(errorsBefore);
    }

    @Test
    void aMessageInManyFramesPastTheHardLimitClosesOnlyItsSocket() {
        server.pair(server.demo(), OPINION_MATCH, ada, ben);

        ada.sendText("x".repeat(70_000));

        assertThat(ada.awaitError()).isEqualTo("too-large");
        ada.awaitClose();
        ben.lockNoOpinion();
        server.reconnect(ada).await(View.Stage.PLAYING);
    }

    @Test
    void oneHugeFrameIsRefusedFromItsHeader() throws IOException {
        var address = URI.create(server.started().contact().url());
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream()
                    .write(
                            "GET /play HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
                                    .getBytes(UTF_8));
            assertThat(socket.getInputStream().read()).isEqualTo('H');

            socket.getOutputStream().write(HexFormat.of().parseHex("81ff" + "0000000001000000" + "00000000"));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("\"too-large\"");
        }
    }

    @Test
    void aFloodIsCutOff() {
        assertThatThrownBy(() -> IntStream.range(0, 100_000).forEach(_ -> ada.send(new ClientMessage.Ping())))
                .hasCauseInstanceOf(IOException.class);

        assertThat(ada.awaitError()).isEqualTo("rate-limited");
        ben.queue(server.demo(), OPINION_MATCH);
    }

    @Test
    void playNeedsAHelloAKnownStudyAndNoFalseToken() {
        var stranger = server.socket();

        stranger.send(new ClientMessage.Ready());
        assertThat(stranger.awaitError()).isEqualTo("hello-first");
        stranger.send(new ClientMessage.Hello(Optional.empty(), Optional.of("wrong")));
        assertThat(stranger.awaitError()).isEqualTo("not-signed-in");
        ada.send(new ClientMessage.Queue("demo", OPINION_MATCH));
        assertThat(ada.awaitError()).isEqualTo("no-such-study");
    }

    @Test
    void aSocketThatNeverSaysHelloIsClosed() {
        var silent = server.socket().catchUp();

        server.advance(45_000);

        assertThat(silent.awaitClose()).isEqualTo(1000);
    }
}
