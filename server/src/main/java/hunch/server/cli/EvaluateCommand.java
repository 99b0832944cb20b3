package hunch.server.cli;

import hunch.analytics.corpus.LineFormat;
import hunch.analytics.evaluation.Evaluation;
import hunch.analytics.evaluation.Score;
import hunch.analytics.opinion.AnnotatedText;
import hunch.server.annotation.Annotations;
import hunch.server.platform.Json;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "evaluate",
        description =
                "Scores a way of mining against annotated records, or a file in the ASTE, ACOS, TOWE or Hu-Liu format.",
        footer = "%nExample:%n  hunch evaluate annotated.jsonl --method lhr-dist --sweep")
final class EvaluateCommand extends Subcommand {
    /** The polarity is one number, so it is both the precision and the recall. */
    private record Line(
            String method,
            Optional<Double> threshold,
            String measure,
            double precision,
            double recall,
            double f1,
            int right,
            int found,
            int expected) {}

    @Mixin
    FileOptions input;

    @Mixin
    MinerOptions method;

    @Option(names = "--sweep", description = "For the thesis's methods: try each of its 101 thresholds.")
    boolean sweep;

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        var association = method.association();
        require(
                !sweep || (association.isPresent() && method.threshold.isEmpty()),
                "--sweep needs one of the thesis's methods as --method, and no --threshold");
        var file = input.rereadable();
        var texts = Annotations.read(file);
        boolean hasPolarity =
                Annotations.publishedFormat(file).map(LineFormat::hasPolarity).orElse(true);
        Texts own = english ->
                english.sentences(texts.stream().map(AnnotatedText::text).iterator());
        if (association.isEmpty()) {
            results.print(
                    out(),
                    lines(Optional.empty(), Evaluation.of(method.miner(own), texts), hasPolarity)
                            .toList());
            return;
        }
        var miner = method.thesisMiner(association.get(), own);
        var thresholds = sweep
                ? association.get().relevance().sweep()
                : List.of(association.get().threshold());
        results.print(
                out(),
                thresholds.stream()
                        .flatMap(threshold ->
                                lines(Optional.of(threshold), Evaluation.of(miner.at(threshold), texts), hasPolarity))
                        .toList());
    }

    /** Only the measures that the file's marks allow. */
    private Stream<Line> lines(Optional<Double> threshold, Evaluation evaluation, boolean hasPolarity) {
        Map<String, Score> scores = new LinkedHashMap<>();
        scores.put("features", evaluation.features());
        scores.put("words", evaluation.words());
        scores.put("triplets", hasPolarity ? evaluation.triplets() : Score.NONE);
        scores.put("words-given-feature", evaluation.association());
        scores.put("polarity-given-feature", hasPolarity ? evaluation.polarity() : Score.NONE);
        return scores.entrySet().stream()
                .filter(entry -> entry.getValue().expected() > 0)
                .map(entry -> {
                    var score = entry.getValue();
                    return new Line(
                            method.method,
                            threshold,
                            entry.getKey(),
                            Json.rounded(score.precision()),
                            Json.rounded(score.recall()),
                            Json.rounded(score.f1()),
                            score.right(),
                            score.found(),
                            score.expected());
                });
    }
}
