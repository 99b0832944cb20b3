package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "crowds",
        description =
                "The accuracy of hunch aggregate on seven real crowds, beside majority vote and plain Dawid-Skene.")
final class Crowds implements Callable<Integer> {
    private static final List<String> CROWDS = List.of("SP", "SP_amt", "CF", "CF_amt", "rte", "web", "d_jn-product");
    private static final int ROUNDS = 100;
    private static final double SMOOTHING = 0.01;

    private record Answer(int task, int worker, int label) {}

    @CommandLine.Mixin
    DataSets data;

    @Override
    public Integer call() throws IOException {
        Benchmarks.printHeader(List.of("Crowd", "Majority vote", "Dawid-Skene", "Hunch"));
        double[] means = new double[3];
        for (String crowd : CROWDS) {
            var answers = table(crowd, "label")
                    .map(row -> new Answer(row[0], row[1], row[2]))
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(answers, new Random(1));
            double[] scores = Stream.of(shares(answers), dawidSkene(answers), aggregate(answers))
                    .mapToDouble(beliefs -> table(crowd, "truth")
                            .mapToDouble(row -> credit(beliefs[row[0]], row[1]))
                            .average()
                            .orElseThrow())
                    .toArray();
            Arrays.setAll(means, method -> means[method] + scores[method] / CROWDS.size());
            print(crowd, scores);
        }
        print("Mean", means);
        return 0;
    }

    private static void print(String name, double[] scores) {
        Benchmarks.printRow(Stream.concat(Stream.of(name), Arrays.stream(scores).mapToObj(Benchmarks::percent)));
    }

    private Stream<int[]> table(String crowd, String name) {
        return data.lines("crowd/labels/" + crowd + "/" + name + ".csv").stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split(","))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }

    /** A tie gets its share. */
    private static double credit(double[] belief, int truth) {
        double best = Arrays.stream(belief).max().orElseThrow();
        return belief[truth] < best
                ? 0
                : 1.0 / Arrays.stream(belief).filter(each -> each == best).count();
    }

    private static double[][] aggregate(List<Answer> answers) throws IOException {
        var file = Files.createTempFile("crowd", ".csv");
        Files.write(
                file,
                Stream.concat(
                                Stream.of("task,worker,label"),
                                answers.stream()
                                        .map(answer -> answer.task() + "," + answer.worker() + "," + answer.label()))
                        .toList());
        var beliefs = blank(answers);
        Rehearsal.command("aggregate", file)
                .forEach(line ->
                        beliefs[line.get("task").asInt()][line.get("label").asInt()] = 1);
        Files.delete(file);
        return beliefs;
    }

    private static double[][] shares(List<Answer> answers) {
        var beliefs = blank(answers);
        answers.forEach(answer -> beliefs[answer.task()][answer.label()]++);
        return normalised(beliefs);
    }

    /** The peer, as Dawid and Skene (1979) give it, from the vote's shares. */
    private static double[][] dawidSkene(List<Answer> answers) {
        var beliefs = shares(answers);
        int labels = beliefs[0].length;
        for (int round = 0; round < ROUNDS; round++) {
            var confusions = new double[count(answers, Answer::worker)][labels][labels];
            Arrays.stream(confusions).flatMap(Arrays::stream).forEach(row -> Arrays.fill(row, SMOOTHING));
            double[] prior = new double[labels];
            Arrays.setAll(
                    prior,
                    truth -> Arrays.stream(beliefs)
                            .mapToDouble(belief -> belief[truth])
                            .sum());
            answers.forEach(answer -> IntStream.range(0, labels)
                    .forEach(truth ->
                            confusions[answer.worker()][truth][answer.label()] += beliefs[answer.task()][truth]));
            Arrays.setAll(confusions, worker -> normalised(confusions[worker]));

            Arrays.setAll(beliefs, _ -> prior.clone());
            answers.forEach(answer -> IntStream.range(0, labels)
                    .forEach(truth ->
                            beliefs[answer.task()][truth] *= confusions[answer.worker()][truth][answer.label()]));
            normalised(beliefs);
        }
        return beliefs;
    }

    private static double[][] normalised(double[][] rows) {
        for (var row : rows) {
            double sum = Math.max(Double.MIN_NORMAL, Arrays.stream(row).sum());
            Arrays.setAll(row, index -> row[index] / sum);
        }
        return rows;
    }

    private static double[][] blank(List<Answer> answers) {
        return new double[count(answers, Answer::task)][count(answers, Answer::label)];
    }

    private static int count(List<Answer> answers, ToIntFunction<Answer> id) {
        return answers.stream().mapToInt(id).max().orElseThrow() + 1;
    }
}
