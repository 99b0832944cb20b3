package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "kills",
        description = "Kills one server again and again under simulated play, and looks for lost or doubled results.")
final class Kills implements Callable<Integer> {
    @CommandLine.Option(names = "--kills", description = "The default is ${DEFAULT-VALUE}.")
    int kills = 100;

    @CommandLine.Option(
            names = "--age",
            description = "Seconds of play before the first. The default is ${DEFAULT-VALUE}.")
    int ageSeconds = 130;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var random = new Random(1);
        try (var scratch = Scratch.create();
                var node = new Node(scratch.file("data"), "512m")) {
            Witness.importStudy(node, scratch, 2_000);
            var file = scratch.file("data").resolve("hunch.mv.db");
            Set<String> shown;
            long largest = 0;
            try (var witness = new Witness(List.of(node), 40, 150)) {
                Thread.sleep(Duration.ofSeconds(ageSeconds));
                for (int kill = 0; kill < kills; kill++) {
                    largest = Math.max(largest, Files.size(file));
                    node.signal("KILL");
                    node.restart();
                    witness.awaitMore(1 + random.nextInt(20));
                    Thread.sleep(random.nextInt(100));
                }
                shown = witness.shown();
            }
            node.signal("KILL");
            node.restart();
            System.out.printf("H2's file was at most %d MB%n", largest / 1_000_000);
            return Witness.audit("After " + kills + " kills", node, shown) ? 0 : 1;
        }
    }
}
