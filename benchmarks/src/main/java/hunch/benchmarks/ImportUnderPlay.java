package hunch.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(name = "busy", description = "Players' latency while a large file is imported, and then mined.")
final class ImportUnderPlay implements Callable<Integer> {
    @CommandLine.Mixin
    DataSets data;

    @CommandLine.Option(names = "--sentences", description = "The default is ${DEFAULT-VALUE}.")
    int sentences = 250_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create();
                var node = new Node(scratch.file("data"), "1g")) {
            var file = new Sentences(data).write(scratch, sentences);
            Witness.importStudy(node, scratch, 300);
            Witness.play(node);
            Witness.play(node);
            Benchmarks.printHeader(List.of("Beside 200 simulated players, for 15 s", "p50, ms", "p99, ms"));
            report("Nothing", node);
            long start = System.nanoTime();
            var importing = CompletableFuture.supplyAsync(() -> {
                node.run("import", file, "--study", "large");
                return (System.nanoTime() - start) / 1e9;
            });
            while (!importing.isDone()) {
                report("The import", node);
            }
            report("The mining", node);
            report("The mining", node);
            System.out.printf("The import of %d sentences took %.0f s%n", sentences, importing.join());
        }
        return 0;
    }

    private static void report(String name, Node node) {
        var summary = Witness.play(node);
        Benchmarks.printRow(Stream.of(name, summary.get("p50_ms"), summary.get("p99_ms")));
    }
}
