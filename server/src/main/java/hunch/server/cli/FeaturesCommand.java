package hunch.server.cli;

import hunch.analytics.English;
import hunch.analytics.feature.FeatureMethod;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "features",
        description = "Mines the product features from a file of reviews, most mentioned first.",
        footer = "%nExample:%n  hunch features reviews.csv")
final class FeaturesCommand extends Subcommand {
    private record Line(String feature, List<String> synonyms, int mentions) {}

    @Mixin
    FileOptions input;

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "judged (the default), or one of the thesis's: frequent, infrequent, bbnp, implied.")
    FeatureMethod method = FeatureMethod.JUDGED;

    @Mixin
    Results results;

    @Override
    void run() {
        var english = English.load();
        var features = method.find(Texts.of(input.file()).sentences(english), english.wordNet());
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
