package hunch.server.problem;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL of problems that players have reported. */
public final class Reports {
    public enum Reason {
        UNREADABLE,
        OFFENSIVE,
        PERSONAL,
        CHEATING,
        OTHER
    }

    private Reports() {}

    public static void add(Handle handle, long studyId, long problemId, long playerId, Reason reason) {
        handle.execute(
                "DELETE FROM report WHERE study_id = ? AND problem_id = ? AND player_id = ?",
                studyId,
                problemId,
                playerId);
        handle.execute(
                "INSERT INTO report (study_id, problem_id, player_id, reason) VALUES (?, ?, ?, ?)",
                studyId,
                problemId,
                playerId,
                reason.name());
    }

    /** By problem. */
    public static Map<Long, List<Reason>> all(Handle handle, long studyId) {
        return handle.select("SELECT problem_id, reason FROM report WHERE study_id = ?", studyId)
                .map((row, _) -> Map.entry(row.getLong(1), Reason.valueOf(row.getString(2))))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    public static List<Reason> by(Handle handle, long studyId, long playerId) {
        return handle.select("SELECT reason FROM report WHERE study_id = ? AND player_id = ?", studyId, playerId)
                .mapTo(Reason.class)
                .list();
    }

    public static void clear(Handle handle, long studyId, long problemId) {
        handle.execute("DELETE FROM report WHERE study_id = ? AND problem_id = ?", studyId, problemId);
    }

    public static void erase(Handle handle, long studyId, long playerId) {
        handle.execute("DELETE FROM report WHERE study_id = ? AND player_id = ?", studyId, playerId);
    }
}
