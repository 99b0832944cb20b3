package hunch.server.cli;

import hunch.analytics.corpus.LineFormat;
import hunch.analytics.corpus.Recipe;
import hunch.analytics.learned.Trainer;
import hunch.analytics.opinion.AnnotatedText;
import hunch.server.annotation.Annotations;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = {
            "Adapts the miner to annotated records, such as an export, or to a file in the ASTE, ACOS or Hu-Liu format.",
            "Given the folder of data sets that docs/model.md lists, it rebuilds the built-in model."
        },
        footer = "%nExample:%n  hunch train harvest.jsonl --out cameras.model")
final class TrainCommand extends Subcommand {
    private record Summary(String model, int texts, int opinions, long seconds) {}

    @Mixin
    FileOptions input;

    @Option(names = "--out", required = true, paramLabel = "MODEL", description = "Where to write the model.")
    Path modelPath;

    @Mixin
    ModelOption base;

    @Option(
            names = "--without",
            paramLabel = "WORD",
            description = "With a folder: leave out the annotated sets whose paths hold this word.")
    List<String> without = new ArrayList<>();

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        long start = System.nanoTime();
        var file = OutputFile.at(modelPath, input.path);
        var trainer = new Trainer(progress("Training"));
        List<AnnotatedText> texts;
        if (Files.isDirectory(input.path)) {
            require(
                    base.path.isEmpty(),
                    "--model is the model to adapt, but with a folder the training starts from nothing");
            var recipe = recipe();
            texts = recipe.texts();
            file.write(recipe.train(trainer).bytes());
        } else {
            require(without.isEmpty(), "--without is for a folder of data sets");
            texts = annotated(input.rereadable());
            file.write(trainer.adapt(base.load(), texts, texts.size() + " texts of " + input.path.getFileName())
                    .bytes());
        }
        results.print(
                out(),
                List.of(new Summary(
                        modelPath.toString(),
                        texts.size(),
                        texts.stream().mapToInt(text -> text.opinions().size()).sum(),
                        Duration.ofNanos(System.nanoTime() - start).toSeconds())));
    }

    private static List<AnnotatedText> annotated(TextFile file) {
        require(
                Annotations.publishedFormat(file).map(LineFormat::hasPolarity).orElse(true),
                file.name() + " marks no polarity, so it can be used to evaluate but not to train");
        return Annotations.read(file);
    }

    private Recipe recipe() throws IOException {
        try {
            return new Recipe(
                    input.path,
                    path -> without.stream()
                            .noneMatch(word -> path.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT))));
        } catch (NoSuchFileException e) {
            throw Rejection.badInput(e.getFile() + ": no such file; docs/model.md lists what the folder must hold");
        }
    }
}
