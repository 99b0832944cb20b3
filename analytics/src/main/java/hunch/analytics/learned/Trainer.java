package hunch.analytics.learned;

import hunch.analytics.neural.Adam;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleConsumer;

/** Trains a model from nothing, or adapts one. The same input gives the same model. */
public final class Trainer {
    private static final int BATCH_WORDS = 600;
    private static final double RATE = 0.002;
    private static final long SEED = 1;
    private static final double WARM_UP = 0.03;

    /** Texts marked in one style. Each is seen {@code weight} times an epoch, on average. Unless it {@code marksEveryPhrase}, a feature with no words teaches only its polarity. */
    public record Source(List<AnnotatedText> texts, Style style, double weight, boolean marksEveryPhrase) {}

    private record Weighted(Lesson lesson, double weight) {}

    private final DoubleConsumer onProgress;

    /** {@code onProgress} is told the share that is done, and may throw to stop the training. */
    public Trainer(DoubleConsumer onProgress) {
        this.onProgress = onProgress;
    }

    public Model train(List<Source> sources, List<Tone.Rated> rated, int epochs, String origin) {
        var tone = Tone.learn(rated);
        var once = new ArrayList<>(rated.parallelStream()
                .flatMap(text -> RatedLesson.of(text).stream())
                .toList());
        Collections.shuffle(once, new Random(SEED));
        var network = new Network(SEED);

        fit(network, lessons(sources, tone), once, epochs, RATE, BATCH_WORDS);
        return Model.of(tone, network, Optional.empty(), origin);
    }

    /** A model for texts like these, marked as these are. It will be worse than {@code base} at others. */
    public Model adapt(Model base, List<AnnotatedText> texts, String origin) {
        double wordsPerPhrase = texts.stream()
                .flatMap(text -> text.opinions().stream()
                        .flatMap(opinion -> opinion.words().stream())
                        .map(range -> range.in(text.text())))
                .mapToInt(phrase -> Words.of(phrase).forms().size())
                .average()
                .orElse(1);
        var style = wordsPerPhrase < 1.7 ? Style.TERSE : Style.PHRASAL;
        var network = new Network(SEED);
        network.parameters.copyFrom(base.network.parameters);
        var lessons = lessons(List.of(new Source(texts, style, 1, false)), base.tone);
        long words =
                lessons.stream().mapToLong(weighted -> weighted.lesson().size()).sum();
        fit(network, lessons, List.of(), Math.clamp(200_000 / Math.max(1, words), 4, 12), 0.001, BATCH_WORDS / 2);
        return Model.of(base.tone, network, Optional.of(style), origin);
    }

    private static List<Weighted> lessons(List<Source> sources, Tone tone) {
        return sources.stream()
                .flatMap(source ->
                        source.texts().parallelStream()
                                .map(text -> MarkedLesson.from(text, source, tone))
                                .toList()
                                .stream()
                                .flatMap(List::stream)
                                .map(lesson -> new Weighted(lesson, source.weight())))
                .toList();
    }

    /** The lessons that are to be seen {@code once} are shared out among the epochs. */
    private void fit(
            Network network, List<Weighted> lessons, List<Lesson> once, int epochs, double rate, int batchWords) {
        var learner = new Network(SEED);
        learner.parameters.copyFrom(network.parameters);
        var adam = new Adam(learner.parameters, network.parameters, SEED);
        var random = new Random(SEED);
        for (int epoch = 0; epoch < epochs; epoch++) {
            var batches = batches(
                    lessons,
                    once.subList(once.size() * epoch / epochs, once.size() * (epoch + 1) / epochs),
                    batchWords,
                    random);
            for (int step = 0; step < batches.size(); step++) {
                double done = (epoch + (step + 0.5) / batches.size()) / epochs;
                adam.step(
                        batches.get(step),
                        (tape, lesson) -> lesson.judge(tape, learner),
                        rate * Math.min(done / WARM_UP, 1 - 0.9 * done));
                onProgress.accept(done);
            }
        }
    }

    private static List<List<Lesson>> batches(
            List<Weighted> lessons, List<Lesson> more, int batchWords, Random random) {
        var drawn = new ArrayList<>(lessons.stream()
                .flatMap(weighted ->
                        Collections.nCopies((int) (weighted.weight() + random.nextDouble()), weighted.lesson())
                                .stream())
                .toList());
        drawn.addAll(more);
        Collections.shuffle(drawn, random);
        List<List<Lesson>> batches = new ArrayList<>();
        int words = batchWords;
        for (var lesson : drawn) {
            if (words >= batchWords) {
                batches.add(new ArrayList<>());
                words = 0;
            }
            batches.getLast().add(lesson);
            words += lesson.size();
        }
        // So that the cores get like shares.
        batches.forEach(batch -> batch.sort(Comparator.comparingInt(lesson -> lesson.size())));
        return batches;
    }
}
