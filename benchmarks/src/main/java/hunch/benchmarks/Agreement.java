package hunch.benchmarks;

import hunch.analytics.learned.Model;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "agreement",
        description = "How right the harvest is when honest simulated players play 60 laptop sentences.")
final class Agreement implements Callable<Integer> {
    private static final int SENTENCES = 60;

    @CommandLine.Mixin
    DataSets data;

    @Override
    public Integer call() throws IOException {
        Benchmarks.printHeader(List.of("Seed", "Precision", "Recall", "Errors"));
        try (var server = new Rehearsal(Model.builtIn())) {
            for (int seed = 1; seed <= 3; seed++) {
                var trial = Trial.of(
                        server,
                        "laptops-" + seed,
                        data.aste("14lap", "train").subList((seed - 1) * SENTENCES, seed * SENTENCES));
                var run = trial.simulate("--players", 120, "--seconds", 25, "--seed", seed);
                var score = trial.score();
                Benchmarks.printRow(Stream.of(
                        seed,
                        Benchmarks.percent(score.precision()),
                        Benchmarks.percent(score.recall()),
                        run.get("errors")));
            }
        }
        return 0;
    }
}
