package hunch.server.match;

import hunch.engine.match.Progress;
import hunch.server.platform.Json;
import hunch.server.storage.Sql;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * What resumes a match, and its SQL.
 *
 * @param epoch raised by each server that takes the match over
 * @param openProblems those of the segment in play, if there is one
 * @param played those of the segments that were finished when it was taken over
 */
record MatchRow(
        long id,
        long studyId,
        String game,
        boolean inRoom,
        int epoch,
        Progress progress,
        List<Long> openProblems,
        List<Long> played) {
    /** Another server has taken the match over, so this one must write no more of it. */
    static final class TakenOver extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Claims these studies' unfinished matches, newest first. */
    static List<MatchRow> takeOver(Handle handle, List<Long> studies) {
        String unfinished = " WHERE finished = FALSE AND study_id = ANY(?)";
        handle.createUpdate("UPDATE game_match SET epoch = epoch + 1" + unfinished)
                .bindArray(0, Long.class, studies)
                .execute();
        return handle.createQuery("SELECT * FROM game_match" + unfinished + " ORDER BY id DESC")
                .bindArray(0, Long.class, studies)
                .map((row, _) -> new MatchRow(
                        row.getLong("id"),
                        row.getLong("study_id"),
                        row.getString("game"),
                        row.getBoolean("in_room"),
                        row.getInt("epoch"),
                        Json.read(row.getString("progress"), Progress.class),
                        Json.readList(row.getString("open_problems"), Long.class),
                        Segments.ofMatches(handle, row.getLong("study_id"), List.of(row.getLong("id"))).stream()
                                .flatMap(segment -> segment.problems().stream())
                                .toList()))
                .list();
    }

    MatchRow at(Progress reached, List<Long> open) {
        return new MatchRow(id, studyId, game, inRoom, epoch, reached, open, played);
    }

    MatchRow save(Handle handle, boolean finished) {
        Object[] values = {Json.write(progress), Json.write(openProblems), finished, id, epoch};
        if (Sql.update(
                        handle,
                        "UPDATE game_match SET progress = ?, open_problems = ?, finished = ? WHERE id = ? AND epoch = ?",
                        values)
                == 0) {
            if (Sql.exists(handle, "SELECT 1 FROM game_match WHERE id = ?", id)) {
                throw new TakenOver();
            }
            handle.execute(
                    "INSERT INTO game_match (progress, open_problems, finished, id, epoch, study_id, game, in_room) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    Stream.concat(Arrays.stream(values), Stream.of(studyId, game, inRoom))
                            .toArray());
        }
        return this;
    }
}
