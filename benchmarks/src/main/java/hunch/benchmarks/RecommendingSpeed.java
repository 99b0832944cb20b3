package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "recommend-speed",
        description = "Everyone's top 20 in generated communities, beside a sparse RP3beta in SciPy.")
final class RecommendingSpeed implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "PYTHON", description = "A Python that has SciPy and pandas.")
    Path python;

    @CommandLine.Option(
            names = "--also",
            paramLabel = "FILE",
            description = "A further table of saves to time both on.")
    List<Path> others = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create()) {
            var usual = GeneratedCommunity.in(scratch.path(), 1);
            var large = GeneratedCommunity.in(scratch.path(), 10);
            Map<String, List<?>> runs = new LinkedHashMap<>();
            runs.put(
                    "Thesis's size, default, 1 GB heap",
                    Timed.hunch("1g", "recommend", usual.saves(), "--contacts", usual.contacts()));
            runs.put("Thesis's size, SciPy RP3beta", peer(usual.saves()));
            var bare = Files.write(
                    scratch.file("bare.tsv"),
                    Files.readAllLines(usual.saves()).stream()
                            .map(line -> line.replaceFirst("\t[^\t]*\t[^\t]*$", ""))
                            .toList());
            runs.put("Users and items alone, default", Timed.hunch("1g", "recommend", bare));
            runs.put("Users and items alone, SciPy RP3beta", peer(bare));
            runs.put(
                    "Thesis's size, thesis's method, 1 GB heap",
                    Timed.hunch(
                            "1g", "recommend", usual.saves(), "--contacts", usual.contacts(), "--method", "thesis"));
            runs.put(
                    "Ten times that, default, 6 GB heap",
                    Timed.hunch("6g", "recommend", large.saves(), "--contacts", large.contacts()));
            for (var other : others) {
                runs.put(other + ", default", Timed.hunch("1g", "recommend", other));
                runs.put(other + ", SciPy RP3beta", peer(other));
            }
            Benchmarks.printHeader(List.of("Run", "Users served", "Seconds"));
            for (var run : runs.entrySet()) {
                var timed = Timed.run(scratch.file("out.jsonl"), run.getValue());
                Benchmarks.printRow(Stream.of(run.getKey(), timed.lines(), "%.1f".formatted(timed.seconds())));
            }
        }
        return 0;
    }

    private List<Path> peer(Path saves) {
        return List.of(python, Benchmarks.ROOT.resolve("benchmarks/peers/rp3beta.py"), saves);
    }
}
