package hunch.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "crowd",
        description = "Many simulated players on one node in a 512 MB heap, and its live heap as they play.")
final class Crowding implements Callable<Integer> {
    @CommandLine.Option(names = "--players", description = "The default is ${DEFAULT-VALUE}.")
    int players = 15_000;

    @CommandLine.Option(
            names = "--pace",
            description = "The mean pause before a move, in ms. The default is ${DEFAULT-VALUE}.")
    int pace = 8_000;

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
            Benchmarks.printHeader(
                    List.of("Minute", "Players", "Matches", "Segments so far", "Write lag p99, ms", "Live heap, MB"));
            long start = System.currentTimeMillis();
            for (int minute = 1; minute <= minutes; minute++) {
                Thread.sleep(Math.max(0, start + 60_000L * minute - System.currentTimeMillis()));
                Benchmarks.printRow(Stream.of(
                                (double) minute,
                                node.meter("hunch_players"),
                                node.meter("hunch_matches"),
                                node.meter("hunch_segments_total"),
                                1_000 * node.meter("hunch_write_seconds{quantile=\"0.99\"}"),
                                node.heapMegabytes())
                        .map(Math::round));
            }
            System.out.println(play.join().getFirst());
        }
        return 0;
    }
}
