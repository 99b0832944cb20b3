package hunch.server.intent;

import hunch.analytics.English;
import hunch.analytics.intent.Example;
import hunch.analytics.intent.Folds;
import hunch.analytics.intent.IntentModel;
import hunch.analytics.intent.Post;
import hunch.analytics.intent.Roc;
import hunch.engine.buyornot.BuyOrNot;
import hunch.server.game.Passage;
import hunch.server.platform.Background;
import hunch.server.platform.Clock;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.storage.Database;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Scores each study's posts in the background, and retrains its model on what players have settled. */
public final class IntentLoop implements AutoCloseable {
    private static final int POSTS_PER_STEP = 200;
    private static final int FOLDS = 5;
    private static final int FIRST_TRAINING_LABELS = 30;
    private static final double GROWTH_BETWEEN_TRAININGS = 1.5;
    private static final long GATHERING_MILLIS = 30_000;

    private final Database database;
    private final English english;
    private final Clock clock;
    private final Background background = new Background("intent");
    /** A retrained model takes seconds to make again from the labels, so none is stored. */
    private final Map<Long, ToDoubleFunction<Post>> retrained = new ConcurrentHashMap<>();

    private final Set<Long> retraining = ConcurrentHashMap.newKeySet();
    private final Set<Long> gathering = new HashSet<>();
    private volatile BiConsumer<Long, Map<Long, Double>> onDoubts = (_, _) -> {};

    public IntentLoop(Database database, English english, Clock clock) {
        this.database = database;
        this.english = english;
        this.clock = clock;
    }

    /** It is told, on a background thread, how unsure the model is of the problems that it has scored. */
    public void listen(BiConsumer<Long, Map<Long, Double>> listener) {
        onDoubts = listener;
    }

    public ToDoubleFunction<Post> modelOf(long studyId) {
        return retrained.getOrDefault(studyId, post -> IntentModel.builtIn().score(post));
    }

    /** Scores whatever posts of the study its model has not. */
    public void score(long studyId) {
        scoreAfter(studyId, -1);
    }

    /** Learns from the study's labels, once some more have had time to come. Call it on the event loop. */
    public void noteAnswer(long studyId) {
        if (gathering.add(studyId)) {
            clock.after(GATHERING_MILLIS, () -> {
                gathering.remove(studyId);
                background.run(List.of("learn", studyId), () -> {
                    if (database.read(handle -> Problems.totals(handle, studyId, BuyOrNot.GAME.name())
                                    .settled()
                            >= retrainsAt(IntentTraining.all(handle, studyId)))) {
                        retrainNow(studyId);
                    }
                });
            });
        }
    }

    void retrain(Handle handle, long studyId) {
        var labels = labels(handle, studyId);
        if (!isEnough(labels)) {
            long with = labels.stream().filter(Example::intent).count();
            throw new Rejection(
                    409,
                    "too-few-answers",
                    "Retraining needs " + FOLDS + " settled posts of each label. There are " + with
                            + " with intent and " + (labels.size() - with) + " without.");
        }
        retraining.add(studyId);
        background.run(List.of("retrain", studyId), () -> retrainNow(studyId));
    }

    boolean isRetraining(long studyId) {
        return retraining.contains(studyId);
    }

    static int retrainsAt(List<IntentTraining> trainings) {
        return trainings.isEmpty()
                ? FIRST_TRAINING_LABELS
                : (int) Math.ceil(trainings.getLast().labels() * GROWTH_BETWEEN_TRAININGS);
    }

    /** Which model is in use: 0 for the built-in one, or the number of the retraining. */
    static int versionOf(List<IntentTraining> trainings) {
        return !trainings.isEmpty() && trainings.getLast().adopted() ? trainings.size() : 0;
    }

    @Override
    public void close() {
        background.close();
    }

    private void scoreAfter(long studyId, long lastId) {
        background.run(List.of("score", studyId, lastId), () -> {
            int version = versionOf(database.read(handle -> IntentTraining.all(handle, studyId)));
            if (version > 0 && !retrained.containsKey(studyId)) {
                retrained.put(
                        studyId, IntentModel.builtIn().correctedBy(database.read(handle -> labels(handle, studyId))));
            }
            var model = modelOf(studyId);
            var scored =
                    database
                            .read(handle -> Posts.toScore(handle, studyId, version, lastId, POSTS_PER_STEP))
                            .parallelStream()
                            .map(problem -> {
                                String text = textOf(problem);
                                var post = new Post(english, text);
                                return new Posts.Scored(
                                        problem.id(), ScoredPost.of(post, text, model.applyAsDouble(post), 0));
                            })
                            .toList();
            if (!scored.isEmpty()) {
                database.write(handle -> Posts.save(handle, studyId, version, scored));
                onDoubts.accept(
                        studyId,
                        scored.stream()
                                .collect(Collectors.toMap(
                                        Posts.Scored::id,
                                        post -> Posts.doubt(post.scored().score()))));
                scoreAfter(
                        studyId,
                        scored.stream().mapToLong(Posts.Scored::id).max().orElseThrow());
            }
        });
    }

    private void retrainNow(long studyId) {
        retraining.add(studyId);
        try {
            var labels = database.read(handle -> labels(handle, studyId));
            if (isEnough(labels)) {
                var builtIn = IntentModel.builtIn();
                IntPredicate hasIntent = at -> labels.get(at).intent();
                double before = Json.rounded(Roc.of(
                                labels.parallelStream()
                                        .map(Example::post)
                                        .mapToDouble(builtIn::score)
                                        .toArray(),
                                hasIntent)
                        .area());
                double after = Json.rounded(Roc.of(Folds.heldOut(labels, FOLDS, builtIn::correctedBy), hasIntent)
                        .area());
                database.write(handle ->
                        new IntentTraining(labels.size(), before, after, after > before).save(handle, studyId));
                retrained.remove(studyId);
                score(studyId);
            }
        } finally {
            retraining.remove(studyId);
        }
    }

    private static boolean isEnough(List<Example> labels) {
        long with = labels.stream().filter(Example::intent).count();
        return Math.min(with, labels.size() - with) >= FOLDS;
    }

    private List<Example> labels(Handle handle, long studyId) {
        return Referee.of(handle, studyId)
                .ballots(handle, BuyOrNot.GAME)
                .flatMap(ballot -> ballot.accepted().stream()
                        .map(label -> new Example(
                                new Post(english, textOf(ballot.problem())),
                                label.answer().intent())))
                .toList();
    }

    static String textOf(Problems.Stored problem) {
        return Json.read(problem.content(), Passage.class).text();
    }
}
