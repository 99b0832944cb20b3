package hunch.server.intent;

import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * One retraining of a study's model, and its SQL. Both AUCs are on the settled posts, each scored by a model that had not
 * learned from it.
 *
 * @param adopted whether it beat the built-in model, and so took its place
 */
public record IntentTraining(int labels, double builtInAuc, double retrainedAuc, boolean adopted) {
    /** Oldest first. */
    static List<IntentTraining> all(Handle handle, long studyId) {
        return handle.select("SELECT summary FROM intent_training WHERE study_id = ? ORDER BY id", studyId)
                .mapTo(String.class)
                .map(json -> Json.read(json, IntentTraining.class))
                .list();
    }

    int save(Handle handle, long studyId) {
        return handle.execute(
                "INSERT INTO intent_training (study_id, id, summary) VALUES (?, ?, ?)",
                studyId,
                Ids.next(),
                Json.write(this));
    }
}
