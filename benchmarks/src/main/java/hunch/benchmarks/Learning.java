package hunch.benchmarks;

import hunch.analytics.evaluation.Evaluation;
import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.learned.Model;
import hunch.server.cli.ModelOption;
import hunch.server.mining.Mining;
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
        name = "learning",
        description =
                "How a study's miner learns restaurants from simulated players. Give it a --model that never saw any.")
final class Learning implements Callable<Integer> {
    private static final List<Integer> STAGES = List.of(0, 50, 100, 200, 300);

    @CommandLine.Mixin
    DataSets data;

    @CommandLine.Mixin
    ModelOption model;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var sentences = new ArrayList<>(data.aste("14res", "train"));
        Collections.shuffle(sentences, new Random(1));
        Benchmarks.printHeader(List.of("Sentences imported", "Settled", "Triplet F1 on ASTE 14res dev"));
        printScore(0, 0, model.load());
        try (var server = new Rehearsal(model.load())) {
            for (int stage = 1; stage < STAGES.size(); stage++) {
                server.run(
                        "import",
                        server.file(sentences.subList(STAGES.get(stage - 1), STAGES.get(stage))),
                        "--study",
                        "food",
                        "--rehearsal");
                server.run(
                        "simulate",
                        "--study",
                        "food",
                        "--truth",
                        server.file(sentences),
                        "--players",
                        60,
                        "--seconds",
                        20,
                        "--pace",
                        300,
                        "--seed",
                        stage);
                awaitRest(server);
                server.request("POST", "food", "trainings");
                printScore(
                        STAGES.get(stage),
                        awaitRest(server).settled(),
                        Model.of(server.request("GET", "food", "model")));
            }
        }
        return 0;
    }

    private void printScore(int imported, int settled, Model inUse) {
        Benchmarks.printRow(Stream.of(
                imported,
                settled,
                Benchmarks.percent(Evaluation.ofTriplets(new LearnedMiner(inUse), data.aste("14res", "dev"))
                        .f1())));
    }

    private static Mining.MiningStatus awaitRest(Rehearsal server) throws IOException, InterruptedException {
        while (true) {
            var status = Json.MAPPER.readValue(server.request("GET", "food", "mining"), Mining.MiningStatus.class);
            if (status.retraining().isEmpty()) {
                return status;
            }
            Thread.sleep(500);
        }
    }
}
