package hunch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.analytics.evaluation.Score;
import hunch.analytics.learned.Model;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.engine.opinionmatch.Reading;
import hunch.server.annotation.Offsets;
import hunch.server.platform.Json;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "agreement",
        description = "How right the harvest is when simulated players play 60 laptop sentences.")
final class Agreement implements Callable<Integer> {
    private static final int SENTENCES = 60;

    @CommandLine.Mixin
    DataSets data;

    @Override
    public Integer call() throws IOException {
        Benchmarks.printHeader(List.of("Seed", "Precision", "Recall", "Errors"));
        try (var server = new Rehearsal(Model.builtIn())) {
            for (int seed = 1; seed <= 3; seed++) {
                var truth = data.aste("14lap", "train").subList((seed - 1) * SENTENCES, seed * SENTENCES);
                var file = server.file(truth);
                String study = "laptops-" + seed;
                server.run("import", file, "--study", study, "--rehearsal");
                var run = server.run(
                                "simulate",
                                "--study",
                                study,
                                "--truth",
                                file,
                                "--players",
                                120,
                                "--seconds",
                                25,
                                "--seed",
                                seed)
                        .get(0);
                var harvest = server.run("export", "--study", study);
                var score = IntStream.range(0, SENTENCES)
                        .mapToObj(row -> score(harvest.get(row), truth.get(row)))
                        .reduce(Score.NONE, Score::plus);
                Benchmarks.printRow(Stream.of(
                        seed,
                        Benchmarks.percent(score.precision()),
                        Benchmarks.percent(score.recall()),
                        run.get("errors")));
            }
        }
        return 0;
    }

    /** By feature and polarity. */
    private static Score score(JsonNode harvested, AnnotatedText truth) {
        Function<Judgement, List<Object>> key = opinion -> List.of(opinion.feature(), opinion.polarity());
        return Score.of(
                Offsets.judgements(Json.parse(harvested, Reading.class).opinions().stream(), truth.text())
                        .map(key),
                truth.opinions().stream().map(key));
    }
}
