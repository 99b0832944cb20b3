package hunch.server.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hunch.analytics.English;
import hunch.analytics.intent.IntentModel;
import hunch.analytics.intent.Post;
import hunch.server.annotation.Marked;
import hunch.server.input.Row;
import hunch.server.intent.ScoredPost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "score",
        description = "Gives each post the chance that its writer wants to buy, and marks the action and the thing.",
        footer = "%nExample:%n  hunch intent score posts.csv > scores.jsonl")
final class IntentScoreCommand extends Subcommand {
    private static final int POSTS_PER_BATCH = 256;
    private static final int CHARACTERS_SHOWN = 70;

    private record Line(String id, @JsonUnwrapped ScoredPost scored, String text) {}

    private record Glance(String id, double score, String action, String thing, String text) {}

    @Mixin
    FileOptions input;

    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "A model from \"hunch intent train\", in place of the built-in one.")
    Optional<Path> modelPath = Optional.empty();

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "The score from which a post has intent. The default is 0.5.")
    double threshold = ScoredPost.USUAL_THRESHOLD;

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        require(threshold > 0 && threshold <= 1, "--threshold must be above 0, and at most 1");
        var loading = CompletableFuture.supplyAsync(English::load);
        var model =
                modelPath.map(path -> ModelOption.read(path, IntentModel::of)).orElseGet(IntentModel::builtIn);
        var file = input.rereadable();
        // A bad row must stop it before any result is out.
        long total = file.read(rows -> Row.stream(rows).count());
        var progress = progress("Scoring");
        var english = loading.join();
        var done = new AtomicLong();
        file.read(rows -> {
            Row.stream(rows).gather(Gatherers.windowFixed(POSTS_PER_BATCH)).forEach(batch -> {
                long before = done.getAndAdd(batch.size());
                var lines = IntStream.range(0, batch.size())
                        .parallel()
                        .mapToObj(at -> line(model, english, batch.get(at), before + at + 1))
                        .toList();
                results.print(
                        out(),
                        results.isForAPerson()
                                ? lines.stream().map(IntentScoreCommand::glance).toList()
                                : lines);
                progress.accept((double) done.get() / total);
            });
            return total;
        });
    }

    private Line line(IntentModel model, English english, Row row, long number) {
        var post = new Post(english, row.text());
        String id = row.id().orElse(String.valueOf(number));
        if (row.text().isBlank()) {
            err().println("Line " + row.line() + " holds an empty post, which scores 0.");
        }
        return new Line(id, ScoredPost.of(post, row.text(), model.score(post), threshold), row.text());
    }

    private static Glance glance(Line line) {
        var scored = line.scored();
        return new Glance(
                line.id(),
                scored.score(),
                scored.action().map(Marked::text).orElse(""),
                scored.thing().map(Marked::text).orElse(""),
                line.text().replaceFirst("(?s)(.{" + CHARACTERS_SHOWN + "}).+", "$1…"));
    }
}
