package hunch.server.mining;

import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.learned.Trainer;
import hunch.analytics.teaching.Retraining;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.platform.Background;
import hunch.server.platform.Clock;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Problems;
import hunch.server.storage.Database;
import hunch.server.study.Studies;
import hunch.server.study.StudyRows;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;

/** Mines and retrains in the background, a step at a time and the studies in turn, leaving a core for play. */
public final class Mining implements AutoCloseable {
    private static final int ROWS_PER_STEP = 200;
    /** So that all the retrainings of a study cost little more than its last. */
    private static final double GROWTH_BETWEEN_TRAININGS = 1.5;

    private static final long GATHERING_MILLIS = 30_000;

    /**
     * How far a study has come.
     *
     * @param mined how many of its rows the miner in use has read
     * @param retrainsAt how many settled passages set off the next retraining
     * @param retraining the share that is done of one under way
     */
    public record MiningStatus(
            int rows, int mined, int settled, int retrainsAt, Optional<Double> retraining, List<Training> trainings) {}

    private final Database database;
    private final Miners miners;
    private final Clock clock;
    private final BiConsumer<Long, Map<Long, Double>> onDoubts;
    private final Background background = new Background("mining");
    private final Map<Long, Double> retraining = new ConcurrentHashMap<>();
    private final Set<Long> gathering = new HashSet<>();

    /** {@code onDoubts} is told, on a background thread, how unsure the miner was of the problems that it has read. */
    public Mining(Database database, Miners miners, Clock clock, BiConsumer<Long, Map<Long, Double>> onDoubts) {
        this.onDoubts = onDoubts;
        this.database = database;
        this.miners = miners;
        this.clock = clock;
    }

    /** Reads whatever rows of the study its miner has not. */
    public void mine(long studyId) {
        background.run(List.of("mine", studyId), () -> mineSome(studyId));
    }

    /** Loads the model and its encoder now, which would otherwise hold up the first segments. */
    public void warmUp() {
        background.run("warm-up", () -> {
            var _ = new LearnedMiner(miners.base()).mine("The zoom is great.");
        });
    }

    /** Learns from the study's answers, once some more have had time to come. Call it on the event loop. */
    public void noteAnswer(long studyId) {
        if (gathering.add(studyId)) {
            clock.after(GATHERING_MILLIS, () -> {
                gathering.remove(studyId);
                background.run(List.of("learn", studyId), () -> retrainIfDue(studyId));
            });
        }
    }

    /** Starts a retraining now, unless one is under way. */
    public MiningStatus retrain(Handle handle, long studyId) {
        int settled = settled(handle, studyId);
        if (settled < Retraining.LEAST_TEXTS) {
            throw new Rejection(
                    409,
                    "too-few-answers",
                    "Retraining needs " + Retraining.LEAST_TEXTS + " settled passages, and this study has " + settled
                            + ".");
        }
        startRetraining(studyId);
        return status(handle, studyId);
    }

    /** Stops the retraining that is under way, if there is one. */
    public MiningStatus cancel(Handle handle, long studyId) {
        retraining.remove(studyId);
        return status(handle, studyId);
    }

    public MiningStatus status(Handle handle, long studyId) {
        // Read first, so that a retraining is never seen neither under way nor done.
        var underWay = Optional.ofNullable(retraining.get(studyId)).map(Json::rounded);
        var trainings = Training.all(handle, studyId);
        return new MiningStatus(
                StudyRows.count(handle, studyId),
                MinedRows.reached(
                        handle, studyId, miners.of(handle, studyId).model().checksum()),
                settled(handle, studyId),
                retrainsAt(trainings),
                underWay,
                trainings);
    }

    @Override
    public void close() {
        background.close();
    }

    private void mineSome(long studyId) {
        if (!database.read(handle -> Studies.withId(handle, studyId)).kind().isOfOpinions()) {
            return;
        }
        var miner = database.read(handle -> miners.of(handle, studyId));
        int model = miner.model().checksum();
        int reached = database.read(handle -> MinedRows.reached(handle, studyId, model));
        var rows = database.read(handle -> StudyRows.after(handle, studyId, reached, ROWS_PER_STEP));
        if (!rows.isEmpty()) {
            var readings = rows.parallelStream()
                    .map(row -> {
                        background.stopIfClosed();
                        return miner.mine(row);
                    })
                    .toList();
            database.write(handle -> MinedRows.save(handle, studyId, model, reached, readings));
            onDoubts.accept(studyId, MinedRows.byProblem(readings.stream().flatMap(read -> read.doubts().stream())));
            mine(studyId);
        }
    }

    private void retrainIfDue(long studyId) {
        if (database.read(
                handle -> miners.fresh(handle, studyId).answers().settled().size()
                        >= retrainsAt(Training.all(handle, studyId)))) {
            startRetraining(studyId);
        }
    }

    private void startRetraining(long studyId) {
        if (retraining.putIfAbsent(studyId, 0.0) == null) {
            background.run(List.of("retrain", studyId), () -> retrainNow(studyId));
        }
    }

    private void retrainNow(long studyId) {
        try {
            var miner = database.read(handle -> miners.fresh(handle, studyId));
            var settled = miner.answers().settled();
            var result = Retraining.of(miners.base(), miner.model(), settled, new Trainer(done -> {
                background.stopIfClosed();
                if (retraining.replace(studyId, done) == null) {
                    throw new CancellationException();
                }
            }));
            database.write(handle -> Training.save(handle, studyId, settled.size(), result));
            miners.forget(studyId);
            mine(studyId);
        } finally {
            retraining.remove(studyId);
        }
    }

    private static int settled(Handle handle, long studyId) {
        return Problems.totals(handle, studyId, OpinionMatch.GAME.name()).settled();
    }

    private static int retrainsAt(List<Training> trainings) {
        return trainings.stream()
                .mapToInt(training -> (int) Math.ceil(training.settled() * GROWTH_BETWEEN_TRAININGS))
                .max()
                .orElse(Retraining.LEAST_TEXTS);
    }
}
