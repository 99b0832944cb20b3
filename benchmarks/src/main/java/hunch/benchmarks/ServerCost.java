package hunch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "server",
        description =
                "Hunch and Colyseus under the same load, each on one core with the load on another. It needs Linux.")
final class ServerCost implements Callable<Integer> {
    private static final Path PEER = Benchmarks.ROOT.resolve("benchmarks/peers/colyseus");
    private static final double MICROS_PER_TICK = 10_000;
    private static final int PASSAGES = 2_000;
    private static final List<String> NAMES = List.of("Hunch", "Colyseus, state sync", "Colyseus, plain messages");

    private interface LiveBytes {
        double measure() throws IOException, InterruptedException;
    }

    private record Contender(long pid, LiveBytes live, List<?> target) {}

    private record Cost(
            double movesPerSecond,
            double userMicros,
            double totalMicros,
            double p99Millis,
            double kibPerPlayer,
            double failed) {}

    @CommandLine.Option(names = "--players", description = "The default is ${DEFAULT-VALUE}.")
    int players = 2_000;

    @CommandLine.Option(
            names = "--pace",
            description = "The mean pause before a move, in ms. The default is ${DEFAULT-VALUE}.")
    int pace = 400;

    @CommandLine.Option(names = "--rounds", description = "The default is ${DEFAULT-VALUE}, after one to warm up.")
    int rounds = 3;

    @CommandLine.Option(names = "--seconds", description = "Of each. The default is ${DEFAULT-VALUE}.")
    int seconds = 10;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create()) {
            Timed.run(scratch.file("npm.log"), List.of("npm", "--prefix", PEER, "ci", "--ignore-scripts", "--silent"));
            int syncPort = Node.freePort();
            int plainPort = Node.freePort();
            try (var hunch = new Node(scratch.file("data"), "1g");
                    var sync = colyseus(syncPort, scratch, "sync");
                    var plain = colyseus(plainPort, scratch, "messages")) {
                Witness.importStudy(hunch, scratch, PASSAGES);
                String code = Json.read(hunch.get("/api/studies/" + Witness.STUDY), JsonNode.class)
                        .get("code")
                        .asText();
                var contenders = List.of(
                        new Contender(
                                hunch.pid(),
                                () -> hunch.heapMegabytes() * 1e6,
                                List.of(
                                        "hunch",
                                        hunch.contact().url(),
                                        hunch.contact().token(),
                                        code)),
                        new Contender(
                                sync.pid(),
                                () -> Double.parseDouble(sync.ask()),
                                List.of("colyseus", "ws://127.0.0.1:" + syncPort)),
                        new Contender(
                                plain.pid(),
                                () -> Double.parseDouble(plain.ask()),
                                List.of("colyseus", "ws://127.0.0.1:" + plainPort)));
                awaitRest(hunch);
                for (var contender : contenders) {
                    round(contender, contender.pid() == hunch.pid() ? 3 * seconds : seconds);
                }
                awaitRest(hunch);
                for (var contender : contenders) {
                    Timed.run(scratch.file("taskset.log"), List.of("taskset", "-acp", 0, contender.pid()));
                }
                List<List<Cost>> costs = Stream.<List<Cost>>generate(ArrayList::new)
                        .limit(contenders.size())
                        .toList();
                for (int round = 0; round < rounds * contenders.size(); round++) {
                    costs.get(round % contenders.size()).add(round(contenders.get(round % contenders.size()), seconds));
                }
                return report(costs.stream().map(ServerCost::median).toList());
            }
        }
    }

    private static Dialogue colyseus(int port, Scratch scratch, String mode) throws IOException {
        return new Dialogue(
                "node",
                "--expose-gc",
                "--no-warnings",
                PEER.resolve("server.js"),
                port,
                scratch.file(mode + ".db"),
                mode);
    }

    /** Mining and retraining are no part of a move. */
    private static void awaitRest(Node hunch) throws IOException, InterruptedException {
        for (long before = -100; ticks(hunch.pid())[0] - before > 10; Thread.sleep(1_000)) {
            before = ticks(hunch.pid())[0];
        }
    }

    private Cost round(Contender contender, int length) throws IOException, InterruptedException {
        long[] before;
        long[] after;
        JsonNode figures;
        double seated;
        try (var load = new Dialogue(Stream.concat(
                        Stream.of("taskset", "-c", 1, "node", PEER.resolve("load.js"), players, pace),
                        contender.target().stream())
                .toArray())) {
            Thread.sleep(2_000);
            load.ask();
            before = ticks(contender.pid());
            Thread.sleep(Duration.ofSeconds(length));
            after = ticks(contender.pid());
            figures = Json.read(load.ask(), JsonNode.class);
            seated = contender.live().measure();
        }
        Thread.sleep(1_000);
        double moves = figures.get("moves").asDouble();
        return new Cost(
                moves / length,
                (after[0] - before[0]) * MICROS_PER_TICK / moves,
                (after[0] + after[1] - before[0] - before[1]) * MICROS_PER_TICK / moves,
                figures.get("p99").asDouble(),
                (seated - contender.live().measure()) / 1_024 / players,
                figures.get("failed").asDouble());
    }

    /** User and system time. */
    private static long[] ticks(long pid) throws IOException {
        return Stream.of(Files.readString(Path.of("/proc/" + pid + "/stat"))
                        .replaceFirst(".*\\) ", "")
                        .split(" "))
                .skip(11)
                .limit(2)
                .mapToLong(Long::parseLong)
                .toArray();
    }

    private static Cost median(List<Cost> rounds) {
        Function<ToDoubleFunction<Cost>, Double> middle =
                figure -> rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
        return new Cost(
                middle.apply(Cost::movesPerSecond),
                middle.apply(Cost::userMicros),
                middle.apply(Cost::totalMicros),
                middle.apply(Cost::p99Millis),
                middle.apply(Cost::kibPerPlayer),
                rounds.stream().mapToDouble(Cost::failed).sum());
    }

    private static int report(List<Cost> costs) {
        Benchmarks.printHeader(List.of(
                "Server",
                "Moves a second",
                "User µs a move",
                "Total µs",
                "p99, ms",
                "Live KiB a player",
                "Moves refused or unanswered"));
        for (int at = 0; at < costs.size(); at++) {
            var cost = costs.get(at);
            Benchmarks.printRow(Stream.concat(
                    Stream.of(NAMES.get(at)),
                    Stream.of(
                                    cost.movesPerSecond(),
                                    cost.userMicros(),
                                    cost.totalMicros(),
                                    cost.p99Millis(),
                                    cost.kibPerPlayer(),
                                    cost.failed())
                            .map(Math::round)));
        }
        var ours = costs.getFirst();
        var theirs = costs.get(1);
        System.out.println(Json.write(new TreeMap<>(Map.of(
                "cpu_ratio",
                Json.rounded(theirs.userMicros() / ours.userMicros()),
                "total_cpu_ratio",
                Json.rounded(theirs.totalMicros() / ours.totalMicros()),
                "memory_ratio",
                Json.rounded(theirs.kibPerPlayer() / ours.kibPerPlayer())))));
        return costs.stream().allMatch(cost -> cost.failed() == 0) ? 0 : 1;
    }
}
