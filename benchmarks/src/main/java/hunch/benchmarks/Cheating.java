package hunch.benchmarks;

import hunch.analytics.learned.Model;
import hunch.server.game.BlindRule;
import hunch.server.platform.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "cheating",
        description =
                "The harvest of 200 simulated players in a minute, when a fifth collude and a tenth tap at random.")
final class Cheating implements Callable<Integer> {
    private static final int SENTENCES = 100;

    @CommandLine.Mixin
    DataSets data;

    @CommandLine.Option(names = "--rules", split = ",", description = "All by default.")
    List<BlindRule> rules = List.of(BlindRule.values());

    @CommandLine.Option(
            names = "--seeds",
            split = ",",
            description = "An odd one plays laptops, and an even one restaurants.")
    List<Integer> seeds = List.of(1, 2);

    @Override
    public Integer call() throws IOException {
        Benchmarks.printHeader(List.of(
                "Colluders' rule", "Seed", "Precision", "Recall", "Plain count's precision", "Its recall", "Errors"));
        for (var rule : rules) {
            for (int seed : seeds) {
                // The miner has a say in who is trusted, so it must not have been trained on these.
                var sentences = new ArrayList<>(data.aste(seed % 2 == 1 ? "14lap" : "14res", "dev"));
                Collections.shuffle(sentences, new Random(seed));
                try (var server = new Rehearsal(Model.builtIn())) {
                    var trial = Trial.of(server, "trial", sentences.subList(0, SENTENCES));
                    var run = trial.simulate(
                            "--players",
                            200,
                            "--seconds",
                            60,
                            "--colluders",
                            0.2,
                            "--spammers",
                            0.1,
                            "--rule",
                            Json.name(rule),
                            "--seed",
                            seed);
                    var scores = Stream.of(trial.score(), trial.score("--tau", 3))
                            .flatMap(score -> Stream.of(score.precision(), score.recall()))
                            .map(Benchmarks::percent);
                    Benchmarks.printRow(
                            Stream.of(Stream.of(Json.name(rule), seed), scores, Stream.of(run.get("errors")))
                                    .flatMap(cells -> cells));
                }
            }
        }
        return 0;
    }
}
