package hunch.server.moderation;

import hunch.server.platform.Json;
import hunch.server.problem.Reports;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL of players that other players have reported. */
public final class Complaints {
    /** With the name that the reporter saw, and the moves that the player had made in that segment. */
    public record Complaint(Reports.Reason reason, Optional<String> name, List<Said> moves) {}

    public record Said(String action, Object value) {}

    private Complaints() {}

    /** A reporter's later complaint about a player takes the place of their earlier one, if it has moves to show. */
    public static int add(Handle handle, long studyId, long playerId, long reporterId, Complaint complaint) {
        var kept = handle.select(
                        "SELECT content FROM complaint WHERE study_id = ? AND player_id = ? AND reporter_id = ?",
                        studyId,
                        playerId,
                        reporterId)
                .mapTo(String.class)
                .findOne()
                .filter(_ -> complaint.moves().isEmpty())
                .orElseGet(() -> Json.write(complaint));
        handle.execute(
                "DELETE FROM complaint WHERE study_id = ? AND player_id = ? AND reporter_id = ?",
                studyId,
                playerId,
                reporterId);
        return handle.execute(
                "INSERT INTO complaint (study_id, player_id, reporter_id, content) VALUES (?, ?, ?, ?)",
                studyId,
                playerId,
                reporterId,
                kept);
    }

    /** By player. */
    static Map<Long, List<Complaint>> all(Handle handle, long studyId) {
        return handle.select("SELECT player_id, content FROM complaint WHERE study_id = ?", studyId)
                .map((row, _) -> Map.entry(row.getLong(1), Json.read(row.getString(2), Complaint.class)))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    /** Why they have reported others. */
    public static List<Reports.Reason> by(Handle handle, long studyId, long reporterId) {
        return handle.select(
                        "SELECT content FROM complaint WHERE study_id = ? AND reporter_id = ?", studyId, reporterId)
                .mapTo(String.class)
                .map(json -> Json.read(json, Complaint.class).reason())
                .list();
    }

    static void clear(Handle handle, long studyId, long playerId) {
        handle.execute("DELETE FROM complaint WHERE study_id = ? AND player_id = ?", studyId, playerId);
    }

    /** Those about them and those by them. */
    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM complaint WHERE player_id = ? OR reporter_id = ?", playerId, playerId);
    }
}
