package hunch.analytics.teaching;

import static java.util.Objects.requireNonNull;

import hunch.analytics.evaluation.Evaluation;
import hunch.analytics.evaluation.Score;
import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.learned.Model;
import hunch.analytics.learned.Trainer;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.text.Words;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A model adapted to accepted answers, and how it and the model in use do on answers that neither was trained on.
 *
 * @param trainedOn how many texts it learned from
 * @param testedOn how many others both were scored on, by exact triplets
 */
public record Retraining(Model model, int trainedOn, int testedOn, Score before, Score after) {
    /** With fewer, the two scores would be noise. */
    public static final int LEAST_TEXTS = 40;

    private static final int TESTED_ONE_IN = 5;

    /** A text is for testing or for training by its words alone, so it stays so from one retraining to the next. */
    public static Retraining of(Model base, Model inUse, List<AnnotatedText> accepted, Trainer trainer) {
        // Players need not mark the words, and what is left unmarked must not be learned as no opinion.
        var parts = accepted.stream()
                .filter(text -> text.opinions().stream()
                        .noneMatch(opinion -> opinion.words().isEmpty()))
                .collect(Collectors.partitioningBy(text -> Words.fingerprint(text.text()) % TESTED_ONE_IN == 0));
        var training = requireNonNull(parts.get(false));
        var testing = requireNonNull(parts.get(true));
        var model = trainer.adapt(base, training, "the accepted answers of " + training.size() + " passages");
        return new Retraining(
                model,
                training.size(),
                testing.size(),
                Evaluation.ofTriplets(new LearnedMiner(inUse), testing),
                Evaluation.ofTriplets(new LearnedMiner(model), testing));
    }

    public boolean isBetter() {
        return after.f1() > before.f1();
    }
}
