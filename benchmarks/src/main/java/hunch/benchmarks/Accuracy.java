package hunch.benchmarks;

import hunch.analytics.English;
import hunch.analytics.association.Association;
import hunch.analytics.association.Lexicon;
import hunch.analytics.association.Relevance;
import hunch.analytics.association.Reviews;
import hunch.analytics.association.Sentiment;
import hunch.analytics.association.ThesisMiner;
import hunch.analytics.corpus.SemEval;
import hunch.analytics.evaluation.Evaluation;
import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Miner;
import hunch.analytics.text.Range;
import hunch.analytics.text.Words;
import hunch.server.cli.ModelOption;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "accuracy",
        description = "The built-in model and the thesis's six functions, on sentences that no training saw.")
final class Accuracy implements Callable<Integer> {
    private static final List<String> SETS = List.of("14lap", "14res", "15res");
    private static final List<String> AREAS = List.of("electronics", "home", "fashion", "beauty");
    /** The weights of a given feature's polarity were chosen on these. */
    private static final List<String> TUNING_PRODUCTS = List.of("Canon_G3.txt", "Nokia_6600.txt");

    private static final int CONFIDENCE_BINS = 5;

    /** The thesis's methods take their counts from the {@code corpus} and the texts. */
    private record Row(
            String name, List<AnnotatedText> texts, List<AnnotatedText> corpus, ToDoubleFunction<Evaluation> measure) {}

    @CommandLine.Mixin
    DataSets data;

    @CommandLine.Mixin
    ModelOption model;

    @Override
    public Integer call() throws IOException {
        var english = English.load();
        var learned = new LearnedMiner(model.load());
        Benchmarks.printHeader(Stream.concat(
                        Stream.of("Measure and data", "learned"),
                        Arrays.stream(Relevance.values()).map(Json::name))
                .toList());
        for (var row : rows()) {
            var reviews = Reviews.of(
                    english,
                    english.sentences(Stream.concat(row.texts().stream(), row.corpus().stream())
                            .map(AnnotatedText::text)
                            .iterator()));
            var lexicon = Lexicon.grow(reviews, new Association(Relevance.LHR));
            var miners = Stream.concat(
                    Stream.of(learned),
                    Arrays.stream(Relevance.values())
                            .map(relevance ->
                                    new ThesisMiner(reviews, new Association(relevance), lexicon, Sentiment.FOA_STAR)));
            Benchmarks.printRow(Stream.concat(
                    Stream.of(row.name()),
                    miners.map(miner ->
                            Benchmarks.percent(row.measure().applyAsDouble(Evaluation.of(miner, row.texts()))))));
        }
        printRawBesideTokenised(learned);
        printCalibration(
                learned,
                Stream.concat(aste("dev").stream(), AREAS.stream().flatMap(area -> dmaste(area, "dev").stream()))
                        .toList());
        return 0;
    }

    private List<Row> rows() throws IOException {
        List<Row> rows = new ArrayList<>();
        var heldOut =
                aste("dev").stream().map(text -> Words.fingerprint(text.text())).collect(Collectors.toSet());
        var towe = SETS.stream()
                .flatMap(set -> data.read("foa/towe/" + set + "/train.tsv").stream())
                .distinct()
                .toList();
        var fifth = towe.stream()
                .filter(text -> heldOut.contains(Words.fingerprint(text.text())))
                .toList();
        rows.add(new Row(
                "Words given the feature, F1: " + fifth.size() + " of TOWE's " + towe.size() + " sentences",
                fifth,
                towe,
                scores -> scores.association().f1()));
        SETS.forEach(set -> rows.add(new Row(
                "Triplets, F1: ASTE " + set,
                data.aste(set, "dev"),
                data.aste(set, "train"),
                scores -> scores.triplets().f1())));
        AREAS.forEach(area -> rows.add(new Row(
                "Triplets, F1: DMASTE " + area,
                dmaste(area, "dev"),
                dmaste(area, "train"),
                scores -> scores.triplets().f1())));
        rows.add(new Row(
                "Polarity given the feature: ASTE",
                aste("dev"),
                aste("train"),
                scores -> scores.polarity().precision()));
        try (var files = Files.list(data.folder.resolve("reviews/hu-liu"))) {
            var products = files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
            rows.add(huLiu(products));
            rows.add(huLiu(products.stream()
                    .filter(name -> !TUNING_PRODUCTS.contains(name))
                    .toList()));
        }
        return rows;
    }

    private Row huLiu(List<String> products) {
        var all = products.stream()
                .flatMap(name -> data.read("reviews/hu-liu/" + name).stream())
                .toList();
        return new Row(
                "Polarity given the feature: Hu-Liu, " + products.size() + " products",
                all.stream().filter(text -> !text.opinions().isEmpty()).toList(),
                all,
                scores -> scores.polarity().precision());
    }

    /** SemEval's XML has the same sentences as they were written. */
    private void printRawBesideTokenised(Miner miner) throws IOException {
        Map<String, String> written = new HashMap<>();
        for (String file : List.of("Laptop_Train_v2.xml", "Restaurants_Train_v2.xml")) {
            SemEval.read(data.folder.resolve("foa/semeval/" + file))
                    .forEach(text -> written.put(text.text().replaceAll("\\s", ""), text.text()));
        }
        var tokenised = aste("dev").stream()
                .filter(text -> written.containsKey(text.text().replaceAll("\\s", "")))
                .toList();
        var raw = tokenised.stream()
                .map(text -> moved(text, written.getOrDefault(text.text().replaceAll("\\s", ""), "")))
                .toList();
        System.out.println();
        Benchmarks.printHeader(
                List.of(raw.size() + " ASTE sentences", "Triplets", "Words given the feature", "Polarity"));
        new TreeMap<>(Map.of("Raw", raw, "Tokenised", tokenised)).forEach((name, texts) -> {
            var scores = Evaluation.of(miner, texts);
            Benchmarks.printRow(Stream.of(
                    name,
                    Benchmarks.percent(scores.triplets().f1()),
                    Benchmarks.percent(scores.association().f1()),
                    Benchmarks.percent(scores.polarity().precision())));
        });
    }

    /** The same marks on a text that differs only in its spaces. */
    private static AnnotatedText moved(AnnotatedText from, String to) {
        int[] visible = IntStream.range(0, to.length())
                .filter(index -> !to.substring(index, index + 1).matches("\\s"))
                .toArray();
        IntUnaryOperator before =
                offset -> from.text().substring(0, offset).replaceAll("\\s", "").length();
        UnaryOperator<Range> move = range ->
                new Range(visible[before.applyAsInt(range.start())], visible[before.applyAsInt(range.end()) - 1] + 1);
        return new AnnotatedText(
                to,
                from.opinions().stream()
                        .map(opinion -> new Judgement(
                                opinion.feature().map(move),
                                opinion.words().stream().map(move).toList(),
                                opinion.polarity()))
                        .toList());
    }

    private static void printCalibration(Miner miner, List<AnnotatedText> texts) {
        record Guess(double confidence, boolean right) {}
        var bins = texts.parallelStream()
                .flatMap(text -> miner.mine(text.text()).stream()
                        .flatMap(mined -> mined.words().stream()
                                .map(phrase -> new Guess(
                                        mined.confidence().orElseThrow(),
                                        text.opinions().stream()
                                                .anyMatch(
                                                        truth -> truth.feature().equals(mined.feature())
                                                                && truth.polarity() == mined.polarity()
                                                                && truth.words().contains(phrase))))))
                .collect(Collectors.groupingBy(
                        guess -> Math.min(CONFIDENCE_BINS - 1, (int) (guess.confidence() * CONFIDENCE_BINS)),
                        TreeMap::new,
                        Collectors.toList()));
        System.out.println();
        Benchmarks.printHeader(List.of("Mean confidence", "Exactly right", "Triplets"));
        bins.values()
                .forEach(bin -> Benchmarks.printRow(Stream.of(
                        Benchmarks.percent(
                                bin.stream().mapToDouble(Guess::confidence).sum() / bin.size()),
                        Benchmarks.percent(
                                (double) bin.stream().filter(Guess::right).count() / bin.size()),
                        bin.size())));
    }

    private List<AnnotatedText> aste(String split) {
        return SETS.stream().flatMap(set -> data.aste(set, split).stream()).toList();
    }

    private List<AnnotatedText> dmaste(String area, String split) {
        return data.read("foa/dmaste/" + area + "/" + split + ".txt");
    }
}
