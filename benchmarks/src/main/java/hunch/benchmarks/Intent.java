package hunch.benchmarks;

import hunch.analytics.English;
import hunch.analytics.intent.Example;
import hunch.analytics.intent.Folds;
import hunch.analytics.intent.IntentMethod;
import hunch.analytics.intent.IntentModel;
import hunch.analytics.intent.Post;
import hunch.analytics.intent.Roc;
import hunch.analytics.intent.WrittenExamples;
import hunch.server.input.TextFile;
import hunch.server.intent.LabelledPosts;
import hunch.server.platform.Json;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(name = "intent", description = "The figures of docs/intent.md.")
final class Intent implements Runnable {
    private static final int FOLDS = 10;
    private static final int BINS = 10;

    @CommandLine.Mixin
    DataSets data;

    @Override
    public void run() {
        var english = English.load();
        var quora =
                read(english, "quora-model-labelled.tsv", cells -> cells.get(1).equals("random"), "1"::equals);
        var iphone = read(english, "iphone-tweets.tsv", _ -> true, "yes"::equals);
        var adidas = read(english, "adidas-tweets.tsv", _ -> true, label -> !label.equals("0"));
        var sets = List.of(quora, iphone, adidas);

        Benchmarks.printHeader(List.of("Ten-fold AUC", "Quora", "iPhone", "Adidas"));
        for (var method : IntentMethod.values()) {
            printAucs(Json.name(method), sets, set -> Folds.margins(method, set, FOLDS));
        }
        printAucs(
                "built-in, untrained",
                List.of(iphone, adidas),
                set -> set.stream()
                        .map(Example::post)
                        .mapToDouble(IntentModel.builtIn()::score)
                        .toArray());

        var rest = Stream.concat(
                read(english, "quora-model-labelled.tsv", cells -> cells.get(1).equals("enriched"), "1"::equals)
                        .stream(),
                WrittenExamples.all(english).stream());
        var half = IntStream.range(0, quora.size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        at -> at % 2 == 0, Collectors.mapping(quora::get, Collectors.toList())));
        report(
                "The built-in recipe, on the half of Quora's random rows that it is not given",
                IntentModel.train(
                        IntentMethod.MEANING,
                        Stream.concat(rest, half.getOrDefault(true, List.of()).stream())
                                .toList()),
                half.getOrDefault(false, List.of()));
        report(
                "The built-in model, on statements",
                IntentModel.builtIn(),
                LabelledPosts.read(TextFile.at(Path.of("benchmarks/statements.tsv")), english));
    }

    private static void printAucs(String name, List<List<Example>> sets, Function<List<Example>, double[]> scoring) {
        Benchmarks.printRow(Stream.concat(
                Stream.of(name),
                sets.stream()
                        .map(set -> Json.rounded(
                                Roc.of(scoring.apply(set), at -> set.get(at).intent())
                                        .area()))));
    }

    /** The calibration error is the mean gap between score and share of intent, over ten bins of score. */
    private static void report(String name, IntentModel model, List<Example> examples) {
        double[] scores =
                examples.stream().map(Example::post).mapToDouble(model::score).toArray();
        double[] gaps = new double[BINS];
        double[][] calls = new double[2][2];
        for (int at = 0; at < scores.length; at++) {
            int label = examples.get(at).intent() ? 1 : 0;
            gaps[Math.min(BINS - 1, (int) (scores[at] * BINS))] += scores[at] - label;
            calls[label][scores[at] >= 0.5 ? 1 : 0]++;
        }
        System.out.printf(
                Locale.ROOT,
                "%n%s: %d posts, AUC %.3f, precision %.2f, recall %.2f, calibration error %.3f%n",
                name,
                scores.length,
                Roc.of(scores, at -> examples.get(at).intent()).area(),
                calls[1][1] / (calls[1][1] + calls[0][1]),
                calls[1][1] / (calls[1][1] + calls[1][0]),
                Arrays.stream(gaps).map(Math::abs).sum() / scores.length);
    }

    private List<Example> read(
            English english, String file, Predicate<List<String>> wanted, Predicate<String> hasIntent) {
        return data.lines("intent/" + file).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .filter(wanted)
                .map(cells ->
                        new Example(new Post(english, cells.getLast()), hasIntent.test(cells.get(cells.size() - 2))))
                .toList();
    }
}
