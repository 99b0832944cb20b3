package hunch.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.analytics.English;
import hunch.analytics.intent.Example;
import hunch.analytics.intent.Folds;
import hunch.analytics.intent.IntentMethod;
import hunch.analytics.intent.Roc;
import hunch.server.intent.LabelledPosts;
import hunch.server.intent.RocPicture;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "evaluate",
        description =
                "Gives a method's ten-fold AUC on posts with a \"label\" of 1 or 0; for the paper's, that of each feature set.",
        footer = "%nExample:%n  hunch intent evaluate labelled.csv --method paper --roc curves.svg")
final class IntentEvaluateCommand extends Subcommand {
    private static final int FOLDS = 10;

    private record Line(String method, double auc, int posts, long intent) {}

    @Mixin
    FileOptions input;

    @Mixin
    IntentMethodOption method;

    @Option(names = "--roc", paramLabel = "FILE", description = "Also draw the ROC curves, as SVG.")
    Optional<Path> picture = Optional.empty();

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        var methods = method.chosen() == IntentMethod.PAPER
                ? List.of(IntentMethod.PAPER_GRAMS, IntentMethod.PAPER_WORDS, IntentMethod.PAPER)
                : List.of(method.chosen());
        var output = picture.isPresent()
                ? Optional.of(OutputFile.at(picture.get(), input.path))
                : Optional.<OutputFile>empty();
        var file = input.rereadable();
        var examples = LabelledPosts.read(file, English.load());
        Map<String, Roc> curves = new LinkedHashMap<>();
        methods.forEach(each -> curves.put(
                Json.name(each),
                Roc.of(
                        file.naming(() -> Folds.margins(each, examples, FOLDS)),
                        at -> examples.get(at).intent())));
        if (output.isPresent()) {
            output.get().write(RocPicture.of(curves).getBytes(UTF_8));
        }
        long intent = examples.stream().filter(Example::intent).count();
        results.print(
                out(),
                curves.entrySet().stream()
                        .map(curve -> new Line(
                                curve.getKey(), Json.rounded(curve.getValue().area()), examples.size(), intent))
                        .toList());
    }
}
