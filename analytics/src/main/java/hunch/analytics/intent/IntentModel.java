package hunch.analytics.intent;

import static java.util.Objects.requireNonNull;

import hunch.analytics.file.ModelFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Scores posts by the chance that their writers want to buy. Safe to share between threads. */
public final class IntentModel {
    private static final ModelFile FILE = new ModelFile("intent", 1);
    private static final int CALIBRATION_FOLDS = 5;
    private static final double CALIBRATION_COST = 10;

    private static final class BuiltIn {
        static final IntentModel MODEL = load();

        private static IntentModel load() {
            try (var in = requireNonNull(IntentModel.class.getResourceAsStream("built-in.model"))) {
                return of(in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final IntentMethod method;
    private final Classifier classifier;
    private final double slope;
    private final double intercept;

    private IntentModel(IntentMethod method, Classifier classifier, double slope, double intercept) {
        this.method = method;
        this.classifier = classifier;
        this.slope = slope;
        this.intercept = intercept;
    }

    public static IntentModel builtIn() {
        return BuiltIn.MODEL;
    }

    /**
     * Margins become chances by Platt's (1999) scaling, fitted on posts that each margin's classifier had not seen.
     *
     * @throws IllegalArgumentException with the reason, if either label has too few posts
     */
    public static IntentModel train(IntentMethod method, List<Example> examples) {
        var margins = Arrays.stream(Folds.margins(method, examples, CALIBRATION_FOLDS))
                .mapToObj(margin -> new Numbers(new float[] {(float) margin, 1}, new int[0], new float[0]))
                .toList();
        double[] line = Loss.LOGISTIC.fit(margins, i -> examples.get(i).intent(), _ -> 0, 2, CALIBRATION_COST);
        return new IntentModel(method, method.fit(examples, _ -> 0), line[0], line[1]);
    }

    /** Throws {@link ModelFile.UnreadableException} if the file cannot be used. */
    public static IntentModel of(byte[] file) {
        return FILE.read(file, (content, _) -> {
            var method = IntentMethod.values()[content.get()];
            return new IntentModel(
                    method,
                    Classifier.read(content, method.readFeatures(content)),
                    content.getDouble(),
                    content.getDouble());
        });
    }

    public byte[] bytes() {
        return FILE.write(data -> {
            data.writeByte(method.ordinal());
            classifier.write(data);
            data.writeDouble(slope);
            data.writeDouble(intercept);
        });
    }

    /** From 0 to 1. A post with no words has no intent. */
    public double score(Post post) {
        return post.forms().isEmpty() ? 0 : chance(logOdds(post));
    }

    /** Scores as this does, corrected by some examples. A few move it little. */
    public ToDoubleFunction<Post> correctedBy(List<Example> examples) {
        var correction = IntentMethod.MEANING.fit(examples, this::logOdds);
        return post -> post.forms().isEmpty() ? 0 : chance(logOdds(post) + correction.margin(post));
    }

    private double logOdds(Post post) {
        return slope * classifier.margin(post) + intercept;
    }

    private static double chance(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
