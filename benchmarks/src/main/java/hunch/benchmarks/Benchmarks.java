package hunch.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The entry point of {@code benchmarks/run}. */
@CommandLine.Command(
        name = "benchmarks/run",
        subcommands = {
            Accuracy.class,
            Learning.class,
            Agreement.class,
            Cheating.class,
            Selection.class,
            Crowds.class,
            Intent.class,
            ServerCost.class,
            Wide.class,
            MiningSpeed.class,
            ImportUnderPlay.class,
            Crowding.class,
            Kills.class,
            ClusterFaults.class,
            Floods.class,
            Recommending.class,
            RecommendingSpeed.class,
            Dependencies.class
        })
public final class Benchmarks {
    static final Path ROOT = Path.of(System.getProperty("hunch.root", "."));

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks()).execute(arguments));
    }

    static void printRow(Stream<?> cells) {
        System.out.println(cells.map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static void printHeader(List<String> columns) {
        printRow(columns.stream());
        printRow(columns.stream().map(_ -> "---"));
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * share);
    }
}
