package hunch.server.cli;

import hunch.analytics.agreement.DawidSkene;
import hunch.analytics.agreement.Ratings;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "aggregate",
        description =
                "Finds the likeliest label of each task from a crowd's answers, weighing each worker by their reliability.",
        footer = "%nExample:%n  hunch aggregate answers.csv")
final class AggregateCommand extends Subcommand {
    private static final Pattern TASK = Pattern.compile("(?i)(task|item|question)[ _-]?(id)?");
    private static final Pattern WORKER = Pattern.compile("(?i)(worker|annotator|rater|performer)[ _-]?(id)?");

    private record Label(String task, String label, double confidence) {}

    @Parameters(
            paramLabel = "FILE",
            description = "A table with the columns task, worker and label: CSV, TSV, xlsx or JSON Lines.")
    Path path;

    @Option(names = "--encoding", paramLabel = "E", description = "The file's encoding. The default is UTF-8.")
    Optional<String> encoding = Optional.empty();

    @Option(names = "--sheet", paramLabel = "S", description = "The sheet of a workbook that has several.")
    Optional<String> sheet = Optional.empty();

    @Mixin
    Results results;

    @Override
    void run() {
        var file = new TextFile(
                path, path.toString(), new TextFile.Options(Optional.empty(), Optional.of("label"), encoding, sheet));
        var ratings = new Ratings<String, String, String>();
        var model = file.naming(() -> file.read(rows -> {
            rows.forEachRemaining(row -> {
                // An empty label is a task that the worker did not answer.
                if (!row.text().isBlank()) {
                    ratings.add(
                            cell(file, row, "task", TASK),
                            cell(file, row, "worker", WORKER),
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

    private static String cell(TextFile file, Row row, String usualName, Pattern names) {
        return Optional.ofNullable(row.fields().get(usualName))
                .or(() -> row.fields()
                        .propertyStream()
                        .filter(field -> names.matcher(field.getKey()).matches())
                        .map(Map.Entry::getValue)
                        .findFirst())
                .map(value -> value.asText("").strip())
                .filter(value -> !value.isEmpty())
                .orElseThrow(() -> file.badLine(row.line(), "the column \"" + usualName + "\" is missing or empty"));
    }
}
