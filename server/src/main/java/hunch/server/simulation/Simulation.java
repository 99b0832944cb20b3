package hunch.server.simulation;

import hunch.server.platform.Clock;
import hunch.server.protocol.ClientMessage;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.WebSocketClientOptions;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A rehearsal: many simulated players on one event loop, for a set time. The {@code entry} queues, or joins a room. */
public record Simulation(
        List<URI> servers, String token, ClientMessage entry, Strategy strategy, Crowd crowd, Scoreboard scoreboard) {
    /** {@code spammers} and {@code colluders} are shares of the players. */
    public record Crowd(int players, double spammers, double colluders, int paceMillis, long seed) {}

    public Scoreboard.Summary run(Duration length) {
        var vertx = Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
        try {
            Promise<Scoreboard.Summary> summary = Promise.promise();
            vertx.runOnContext(_ -> play(vertx, length, summary));
            return summary.future().await();
        } finally {
            vertx.close().await();
        }
    }

    private void play(Vertx vertx, Duration length, Promise<Scoreboard.Summary> summary) {
        Vertx.currentContext().exceptionHandler(failure -> scoreboard.failed(failure.toString()));
        var client = vertx.createWebSocketClient(new WebSocketClientOptions()
                .setMaxConnections(3 * crowd.players())
                .setClosingTimeout(1)
                .setConnectTimeout(5_000));
        var turnstile = new Turnstile();
        var random = new Random(crowd.seed());
        var tempers = new ArrayList<>(
                IntStream.range(0, crowd.players()).mapToObj(this::temper).toList());
        Collections.shuffle(tempers, random);
        var players = IntStream.range(0, crowd.players())
                .mapToObj(index -> new SimulatedPlayer(
                        this,
                        client,
                        turnstile,
                        Clock.of(vertx),
                        index,
                        tempers.get(index),
                        new Random(random.nextLong())))
                .toList();
        players.forEach(SimulatedPlayer::connect);
        vertx.setPeriodic(SimulatedPlayer.PROBE_MILLIS, _ -> players.forEach(SimulatedPlayer::probe));
        vertx.setTimer(
                length.toMillis(),
                _ -> Future.join(players.stream().map(SimulatedPlayer::stop).toList())
                        .onComplete(_ -> summary.complete(scoreboard.summary(crowd.players()))));
    }

    private Strategy.Temper temper(int index) {
        long spammers = Math.round(crowd.spammers() * crowd.players());
        if (index < spammers) {
            return Strategy.Temper.SPAMMER;
        }
        return index < spammers + Math.round(crowd.colluders() * crowd.players())
                ? Strategy.Temper.COLLUDER
                : Strategy.Temper.HONEST;
    }
}
