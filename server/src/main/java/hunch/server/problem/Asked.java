package hunch.server.problem;

import hunch.server.storage.Sql;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL of who has been asked what. */
public final class Asked {
    private Asked() {}

    /** Each seated player's is in memory, so it is a set of primitives. */
    public static Set<Long> of(Handle handle, long playerId, long studyId) {
        return handle.select("SELECT problem_id FROM asked WHERE player_id = ? AND study_id = ?", playerId, studyId)
                .mapTo(Long.class)
                .collect(Collectors.toCollection(LongOpenHashSet::new));
    }

    public static Set<Long> studiesOf(Handle handle, long playerId) {
        return handle.select(
                        "SELECT id FROM study WHERE EXISTS (SELECT 1 FROM asked WHERE study_id = study.id AND player_id = ?)",
                        playerId)
                .mapTo(Long.class)
                .set();
    }

    public static void mark(Handle handle, long playerId, long studyId, long id) {
        Sql.update(handle, """
                INSERT INTO asked (player_id, study_id, problem_id) SELECT CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BIGINT)
                WHERE NOT EXISTS (SELECT 1 FROM asked WHERE player_id = ? AND study_id = ? AND problem_id = ?)""", playerId, studyId, id, playerId, studyId, id);
    }

    public static void erase(Handle handle, long playerId) {
        studiesOf(handle, playerId)
                .forEach(study ->
                        handle.execute("DELETE FROM asked WHERE study_id = ? AND player_id = ?", study, playerId));
    }
}
