package hunch.server.cli;

import hunch.analytics.English;
import hunch.analytics.intent.Example;
import hunch.analytics.intent.IntentModel;
import hunch.analytics.intent.WrittenExamples;
import hunch.server.intent.LabelledPosts;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = "Learns purchase intent from posts with a \"label\" of 1 or 0.",
        footer = "%nExample:%n  hunch intent train labelled.csv --out intent.model")
final class IntentTrainCommand extends Subcommand {
    private record Summary(String model, String method, int posts, long intent) {}

    @Mixin
    FileOptions input;

    @Option(names = "--out", required = true, paramLabel = "MODEL", description = "Where to write the model.")
    Path modelPath;

    @Mixin
    IntentMethodOption method;

    @Option(
            names = "--with-examples",
            description =
                    "Also learn from Hunch's own statements, in which negated, past and second-hand wishes are no intent.")
    boolean withExamples;

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        var chosen = method.chosen();
        var output = OutputFile.at(modelPath, input.path);
        var english = English.load();
        var file = input.rereadable();
        var examples = Stream.concat(
                        LabelledPosts.read(file, english).stream(),
                        withExamples ? WrittenExamples.all(english).stream() : Stream.empty())
                .toList();
        output.write(file.naming(() -> IntentModel.train(chosen, examples)).bytes());
        results.print(
                out(),
                List.of(new Summary(
                        modelPath.toString(),
                        Json.name(chosen),
                        examples.size(),
                        examples.stream().filter(Example::intent).count())));
    }
}
