package hunch.analytics.agreement;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Dawid and Skene's (1979) estimate of true labels and of each worker's confusions. Each confusion matrix is pulled
 * towards that worker's single accuracy, without which it loses to the majority where workers gave few answers.
 */
public final class DawidSkene<T, W, L> {
    /** How many answers the pull is worth, in each row of a matrix. */
    private static final double PULL = 3;

    private static final double NEWCOMER_ACCURACY = 0.75;
    private static final double NEWCOMER_ANSWERS = 2;
    private static final int MOST_ROUNDS = 100;
    private static final double LEAST_CHANGE = 1e-3;
    private static final long MOST_CELLS = 100_000_000;

    /** A task's likeliest label, and its probability. */
    public record Estimate<L>(L label, double confidence) {}

    private final Ratings<T, W, L> ratings;
    private final List<L> labels;
    private final int width;
    private final long[] given;
    /** A column is one label of one worker. Only those that were used are kept, since most workers use few. */
    private final Map<Long, Integer> columns = new LinkedHashMap<>();

    private final int[] columnOf;
    private final int[] known;
    /** By task, column and worker, each with a cell for every true label. */
    private final double[] beliefs;

    private final double[] counts;
    private final double[] totals;
    private final double[] accuracies;

    private DawidSkene(Ratings<T, W, L> ratings, Map<T, L> gold) {
        this.ratings = ratings;
        labels = List.copyOf(ratings.labels.keySet());
        width = labels.size();
        given = ratings.distinct();
        columnOf = Arrays.stream(given)
                .mapToInt(rating -> columns.computeIfAbsent(
                        column(Ratings.worker(rating), Ratings.label(rating)), _ -> columns.size()))
                .toArray();
        if ((long) width * (ratings.tasks.size() + 2L * columns.size() + ratings.workers.size()) > MOST_CELLS) {
            throw new IllegalArgumentException(
                    width + " different labels are too many for this many tasks and workers");
        }
        known = ratings.tasks.keySet().stream()
                .mapToInt(task -> labels.isEmpty() || !gold.containsKey(task) ? -1 : labels.indexOf(gold.get(task)))
                .toArray();
        beliefs = new double[known.length * width];
        counts = new double[columns.size() * width];
        totals = new double[ratings.workers.size() * width];
        accuracies = new double[ratings.workers.size()];
    }

    /**
     * Fits with nothing known beforehand.
     *
     * @throws IllegalArgumentException if the ratings are too many for their number of labels
     */
    public static <T, W, L> DawidSkene<T, W, L> fit(Ratings<T, W, L> ratings) {
        return fit(ratings, Map.of(), _ -> 1);
    }

    /**
     * A bloc that agrees with itself fits the model as well as the truth does, so where the estimate starts decides which
     * it finds. It starts from a vote in which each worker has the weight {@code trust}, which is above 0.
     */
    public static <T, W, L> DawidSkene<T, W, L> fit(
            Ratings<T, W, L> ratings, Map<T, L> gold, ToDoubleFunction<W> trust) {
        var model = new DawidSkene<>(ratings, gold);
        model.vote(ratings.workers().stream().mapToDouble(trust).toArray());
        double change = 1;
        for (int round = 0; round < MOST_ROUNDS && change > LEAST_CHANGE; round++) {
            model.countConfusions();
            change = model.updateBeliefs();
        }
        return model;
    }

    /** Among equals it is the first in the alphabet, so that the order of the ratings decides nothing. */
    public Estimate<L> estimate(T task) {
        int row = requireNonNull(ratings.tasks.get(task)) * width;
        int best = IntStream.range(0, width)
                .boxed()
                .min(Comparator.<Integer>comparingDouble(label -> -Math.rint(beliefs[row + label] * 1e9))
                        .thenComparing(label -> String.valueOf(labels.get(label))))
                .orElseThrow();
        return new Estimate<>(labels.get(best), beliefs[row + best]);
    }

    /** The chance that the worker gives that label to a task whose true label is {@code truth}. */
    public double chance(W worker, L label, L truth) {
        int who = requireNonNull(ratings.workers.get(worker));
        var column = columns.get(column(who, labels.indexOf(label)));
        int real = labels.indexOf(truth);
        return chance(who, labels.indexOf(label), real, column == null ? 0 : counts[column * width + real]);
    }

    private double chance(int worker, int label, int truth, double count) {
        double usual = label == truth ? accuracies[worker] : (1 - accuracies[worker]) / (width - 1);
        return (count + PULL * usual) / (totals[worker * width + truth] + PULL);
    }

    private void vote(double[] weights) {
        for (long rating : given) {
            beliefs[Ratings.task(rating) * width + Ratings.label(rating)] += weights[Ratings.worker(rating)];
        }
        for (int task = 0; task < known.length; task++) {
            believe(task, Arrays.copyOfRange(beliefs, task * width, (task + 1) * width));
        }
    }

    private void countConfusions() {
        Arrays.fill(counts, 0);
        Arrays.fill(totals, 0);
        Arrays.fill(accuracies, NEWCOMER_ANSWERS * NEWCOMER_ACCURACY);
        for (int index = 0; index < given.length; index++) {
            int row = Ratings.task(given[index]) * width;
            int worker = Ratings.worker(given[index]);
            for (int truth = 0; truth < width; truth++) {
                counts[columnOf[index] * width + truth] += beliefs[row + truth];
                totals[worker * width + truth] += beliefs[row + truth];
            }
            accuracies[worker] += beliefs[row + Ratings.label(given[index])];
        }
        Arrays.setAll(
                accuracies,
                worker -> accuracies[worker]
                        / (NEWCOMER_ANSWERS
                                + Arrays.stream(totals, worker * width, (worker + 1) * width)
                                        .sum()));
    }

    /** Returns the largest change. */
    private double updateBeliefs() {
        double[] logChances = new double[counts.length];
        columns.forEach((key, column) -> {
            for (int truth = 0; truth < width; truth++) {
                logChances[column * width + truth] = Math.log(
                        chance(Ratings.worker(key), Ratings.label(key), truth, counts[column * width + truth]));
            }
        });
        double[] logPriors = new double[width];
        for (int cell = 0; cell < beliefs.length; cell++) {
            logPriors[cell % width] += beliefs[cell];
        }
        Arrays.setAll(logPriors, label -> Math.log1p(logPriors[label]));
        double change = 0;
        double[] scores = new double[width];
        for (int task = 0, index = 0; task < known.length; task++) {
            System.arraycopy(logPriors, 0, scores, 0, width);
            for (; index < given.length && Ratings.task(given[index]) == task; index++) {
                for (int truth = 0; truth < width; truth++) {
                    scores[truth] += logChances[columnOf[index] * width + truth];
                }
            }
            double top = scores[0];
            for (double score : scores) {
                top = Math.max(top, score);
            }
            for (int truth = 0; truth < width; truth++) {
                scores[truth] = Math.exp(scores[truth] - top);
            }
            change = Math.max(change, believe(task, scores));
        }
        return change;
    }

    /** Sets a task's beliefs in proportion to the weights, unless its label is known, and returns the largest change. */
    private double believe(int task, double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        double change = 0;
        for (int label = 0; label < width; label++) {
            double belief = known[task] < 0 ? weights[label] / sum : label == known[task] ? 1 : 0;
            change = Math.max(change, Math.abs(belief - beliefs[task * width + label]));
            beliefs[task * width + label] = belief;
        }
        return change;
    }

    private static long column(int worker, int label) {
        return (long) worker * Ratings.MOST_LABELS + label;
    }
}
