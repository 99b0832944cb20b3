package hunch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Simulated players in a process of their own, and when each result was first shown to one. */
final class Witness implements AutoCloseable {
    static final String STUDY = "trial";

    private static final int SEGMENTS_OF_A_MATCH = 8;

    private final Map<String, Long> shownAtMillis = new ConcurrentHashMap<>();
    private final Process process;

    Witness(List<Node> nodes, int players, int paceMillis) throws IOException {
        List<String> urls = new ArrayList<>();
        for (var node : nodes) {
            urls.add(node.contact().url());
        }
        var launch = new ProcessBuilder(Timed.hunch(
                                "256m",
                                "simulate",
                                "--study",
                                STUDY,
                                "--server",
                                String.join(",", urls),
                                "--players",
                                players,
                                "--spammers",
                                1,
                                "--seconds",
                                7_200,
                                "--pace",
                                paceMillis,
                                "--seen",
                                "/dev/stdout")
                        .stream()
                        .map(String::valueOf)
                        .toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        launch.environment().put("HUNCH_TOKEN", nodes.getFirst().contact().token());
        process = launch.start();
        Thread.ofPlatform()
                .daemon()
                .start(() -> process.inputReader(UTF_8)
                        .lines()
                        .forEach(line -> shownAtMillis.putIfAbsent(
                                Json.read(line, JsonNode.class).path("segment").asText(), System.currentTimeMillis())));
    }

    static void importStudy(Node node, Scratch scratch, int passages) throws IOException {
        node.run(
                "import",
                Files.write(
                        scratch.file("reviews.txt"),
                        IntStream.range(0, passages)
                                .mapToObj(n -> "The zoom of camera " + n + " is great.")
                                .toList()),
                "--study",
                STUDY,
                "--rehearsal");
    }

    /** A short while of play, and its summary. */
    static JsonNode play(Node node) {
        return node.run("simulate", "--study", STUDY, "--players", 200, "--spammers", 1, "--seconds", 15)
                .getFirst();
    }

    Set<String> shown() {
        return Set.copyOf(shownAtMillis.keySet());
    }

    void awaitMore(int results) throws InterruptedException {
        long deadline = System.currentTimeMillis() + 90_000;
        for (int wanted = shownAtMillis.size() + results; shownAtMillis.size() < wanted; Thread.sleep(10)) {
            if (System.currentTimeMillis() > deadline) {
                throw new IllegalStateException("play did not go on");
            }
        }
    }

    /** For each match that was under way at that time, the seconds until it showed its next result: infinite if it never did. One that came within a second may have been on its way, so then it is the one after. */
    double[] secondsToGoOn(long faultMillis) {
        return shownAtMillis.entrySet().stream()
                .filter(result -> result.getValue() <= faultMillis + 1_000 && result.getValue() > faultMillis - 5_000)
                .collect(Collectors.toMap(
                        result -> result.getKey().split("-", -1)[0],
                        result -> Integer.valueOf(result.getKey().split("-", -1)[1]),
                        Math::max))
                .entrySet()
                .stream()
                .filter(match -> match.getValue() + 1 <= SEGMENTS_OF_A_MATCH)
                .mapToDouble(
                        match -> Optional.ofNullable(shownAtMillis.get(match.getKey() + "-" + (match.getValue() + 1)))
                                .map(millis -> (millis - faultMillis) / 1e3)
                                .orElse(Double.POSITIVE_INFINITY))
                .sorted()
                .toArray();
    }

    /** Prints how many of those results the server has lost, and how much it has counted twice. Call it once play has stopped. */
    static boolean audit(String what, Node node, Set<String> shown) throws IOException, InterruptedException {
        var stored = node.run("export", "--study", STUDY, "--what", "segments").stream()
                .map(segment -> segment.get("id").asText())
                .toList();
        var distinct = Set.copyOf(stored);
        var votes = node.run("export", "--study", STUDY, "--what", "votes").stream()
                .map(vote -> vote.get("player") + " " + vote.get("problem"))
                .toList();
        long summed = Json.read(node.get("/api/operations/games"), JsonNode.class)
                .path(0)
                .path("segments")
                .asLong();
        long lost = shown.stream().filter(result -> !distinct.contains(result)).count();
        long twice = stored.size()
                - distinct.size()
                + votes.size()
                - Set.copyOf(votes).size()
                + Math.abs(summed - stored.size());
        System.out.printf(
                "%s: %d results shown, %d stored, %d lost, %d counted twice%n",
                what, shown.size(), stored.size(), lost, twice);
        return lost + twice == 0;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
