package hunch.server.cli;

import hunch.analytics.agreement.DawidSkene;
import hunch.analytics.agreement.Ratings;
import hunch.server.input.Field;
import hunch.server.platform.Json;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "aggregate",
        description =
                "Finds the likeliest label of each task from a crowd's answers, weighing each worker by their reliability.",
        footer = "%nExample:%n  hunch aggregate answers.csv")
final class AggregateCommand extends Subcommand {
    private final Field taskColumn = new Field("task", "(task|item|question)[ _-]?(id)?");
    private final Field workerColumn = new Field("worker", "(worker|annotator|rater|performer)[ _-]?(id)?");

    private record Label(String task, String label, double confidence) {}

    @Parameters(
            paramLabel = "FILE",
            description = "A table with the columns task, worker and label: CSV, TSV, xlsx or JSON Lines.")
    Path path;

    @Mixin
    TableOptions table;

    @Mixin
    Results results;

    @Override
    void run() {
        var file = table.file(path, "label");
        var ratings = new Ratings<String, String, String>();
        var model = file.naming(() -> file.read(rows -> {
            rows.forEachRemaining(row -> {
                // An empty label is a task that the worker did not answer.
                if (!row.text().isBlank()) {
                    ratings.add(
                            taskColumn.required(file, row),
                            workerColumn.required(file, row),
                            row.text().strip());
                }
            });
            require(!ratings.tasks().isEmpty(), path + " holds no labels");
            return DawidSkene.fit(ratings);
        }));
        results.print(
                out(),
                ratings.tasks().stream()
                        .map(task -> {
                            var estimate = model.estimate(task);
                            return new Label(task, estimate.label(), Json.rounded(estimate.confidence()));
                        })
                        .toList());
    }
}
