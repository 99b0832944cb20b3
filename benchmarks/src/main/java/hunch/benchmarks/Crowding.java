package hunch.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "crowd",
        description = "Many simulated players on one node in a 512 MB heap, and its latency and heap as they play.")
final class Crowding implements Callable<Integer> {
    @CommandLine.Option(names = "--players", description = "The default is ${DEFAULT-VALUE}.")
    int players = 15_000;

    @CommandLine.Option(
            names = "--pace",
            description = "The mean pause before a move, in ms. The default is ${DEFAULT-VALUE}.")
    int pace = 12_000;

    @CommandLine.Option(names = "--minutes", description = "The default is ${DEFAULT-VALUE}.")
    int minutes = 30;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create();
                var node = new Node(scratch.file("data"), "512m")) {
            Witness.importStudy(node, scratch, 1_000);
            var play = CompletableFuture.supplyAsync(() -> node.run(
                    "simulate",
                    "--study",
                    Witness.STUDY,
                    "--players",
                    players,
                    "--spammers",
                    1,
                    "--pace",
                    pace,
                    "--seconds",
                    60 * minutes + 10));
            Benchmarks.printHeader(List.of(
                    "Minute",
                    "Players",
                    "Segments so far",
                    "A request's median, ms",
                    "Its p99",
                    "Write lag p99",
                    "Least old heap, MB"));
            long start = System.currentTimeMillis();
            for (int minute = 1; minute <= minutes; minute++) {
                watch(node, minute, start + 60_000L * minute);
            }
            System.out.println(play.join().getFirst());
        }
        return 0;
    }

    /** A request waits for the same event loop as a move. The heap is only watched, as a full collection would stop play. */
    private static void watch(Node node, int minute, long untilMillis) throws IOException, InterruptedException {
        var waits = DoubleStream.builder();
        double leastBytes = Double.MAX_VALUE;
        var request = HttpRequest.newBuilder(URI.create(node.contact().url() + "/healthz"))
                .build();
        try (var http = HttpClient.newHttpClient()) {
            for (int sent = 0; System.currentTimeMillis() < untilMillis || sent == 0; sent++, Thread.sleep(200)) {
                long start = System.nanoTime();
                http.send(request, HttpResponse.BodyHandlers.discarding());
                waits.add((System.nanoTime() - start) / 1e6);
                if (sent % 25 == 0) {
                    leastBytes =
                            Math.min(leastBytes, node.meter("jvm_memory_used_bytes{area=\"heap\",id=\"G1 Old Gen\"}"));
                }
            }
        }
        double[] sorted = waits.build().sorted().toArray();
        Benchmarks.printRow(Stream.of(
                        (double) minute,
                        node.meter("hunch_players"),
                        node.meter("hunch_segments_total"),
                        sorted[sorted.length / 2],
                        sorted[sorted.length * 99 / 100],
                        1_000 * node.meter("hunch_write_seconds{quantile=\"0.99\"}"),
                        leastBytes / 1e6)
                .map(Math::round));
    }
}
