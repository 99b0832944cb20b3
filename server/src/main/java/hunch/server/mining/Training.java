package hunch.server.mining;

import hunch.analytics.learned.Model;
import hunch.analytics.teaching.Retraining;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * One retraining of a study's miner, and its SQL. Only the model in use is kept.
 *
 * @param settled how many passages were settled by then
 * @param before the triplet F1 of the miner that was in use, on the {@code testedOn} passages
 * @param after that of the retrained one
 */
public record Training(
        String finished, int settled, int trainedOn, int testedOn, double before, double after, boolean adopted) {
    /** Oldest first. */
    static List<Training> all(Handle handle, long studyId) {
        return handle.select("SELECT summary FROM training WHERE study_id = ? ORDER BY id", studyId)
                .map((row, _) -> Json.read(row.getString(1), Training.class))
                .list();
    }

    static Optional<Model> adoptedModel(Handle handle, long studyId) {
        return handle.select("SELECT model FROM training WHERE study_id = ? AND model IS NOT NULL", studyId)
                .mapTo(byte[].class)
                .findOne()
                .map(Model::of);
    }

    static Training save(Handle handle, long studyId, int settled, Retraining retraining) {
        var training = new Training(
                Instant.now().toString(),
                settled,
                retraining.trainedOn(),
                retraining.testedOn(),
                Json.rounded(retraining.before().f1()),
                Json.rounded(retraining.after().f1()),
                retraining.isBetter());
        long id = Ids.next();
        handle.execute(
                "INSERT INTO training (study_id, id, summary) VALUES (?, ?, ?)", studyId, id, Json.write(training));
        if (training.adopted()) {
            handle.execute("UPDATE training SET model = NULL WHERE study_id = ? AND model IS NOT NULL", studyId);
            handle.execute(
                    "UPDATE training SET model = ? WHERE study_id = ? AND id = ?",
                    retraining.model().bytes(),
                    studyId,
                    id);
        }
        return training;
    }
}
