package hunch.server.cli;

import hunch.analytics.English;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "features",
        description = "Mines the product features from a file of reviews, most mentioned first.",
        footer = "%nExample:%n  hunch features reviews.csv")
final class FeaturesCommand extends Subcommand {
    private record Line(String feature, List<String> synonyms, int mentions) {}

    @Mixin
    FileOptions input;

    @Mixin
    Results results;

    @Override
    void run() {
        var features = input.file()
                .read(rows -> English.load()
                        .features(Stream.generate(() -> rows)
                                .takeWhile(Iterator::hasNext)
                                .map(more -> more.next().text())
                                .iterator()));
        if (features.isEmpty()) {
            err().println("No feature was found. Hunch reads English reviews.");
        }
        results.print(
                out(),
                features.stream()
                        .map(feature -> new Line(feature.name(), feature.synonyms(), feature.mentions()))
                        .toList());
    }
}
