package hunch.server.problem;

import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The SQL of players who are barred from a study. Their votes are kept, so a ban can be lifted. */
public final class Bans {
    private Bans() {}

    public static Set<Long> of(Handle handle, long studyId) {
        return handle.select("SELECT player_id FROM ban WHERE study_id = ?", studyId)
                .mapTo(Long.class)
                .set();
    }

    public static void set(Handle handle, long studyId, long playerId, boolean banned) {
        handle.execute("DELETE FROM ban WHERE study_id = ? AND player_id = ?", studyId, playerId);
        if (banned) {
            handle.execute("INSERT INTO ban (study_id, player_id) VALUES (?, ?)", studyId, playerId);
        }
    }
}
