package hunch.server.challenge;

import hunch.server.platform.Json;
import hunch.server.player.Player;
import hunch.server.profile.Ranking;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The SQL of attempts. A player has one at each challenge. */
public final class Attempts {
    /** As its player can download it. */
    public record Attempted(String challenge, int points, List<Attempt.Step> steps) {}

    private static final String ONE = " WHERE study_id = ? AND challenge = ? AND player_id = ?";

    private Attempts() {}

    static Optional<List<Attempt.Step>> steps(Handle handle, Challenge challenge, long playerId) {
        return handle.select("SELECT steps FROM attempt" + ONE, challenge.studyId(), challenge.key(), playerId)
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.readList(json, Attempt.Step.class));
    }

    static void begin(Handle handle, Challenge challenge, long playerId) {
        if (steps(handle, challenge, playerId).isEmpty()) {
            handle.execute(
                    "INSERT INTO attempt (study_id, challenge, player_id, steps, taken, points, finished) VALUES (?, ?, ?, '[]', 0, 0, FALSE)",
                    challenge.studyId(),
                    challenge.key(),
                    playerId);
        }
    }

    /** False if another step got there first. */
    static boolean addLastStep(Handle handle, Challenge challenge, long playerId, Attempt attempt) {
        int taken = attempt.steps().size();
        return handle.execute(
                        "UPDATE attempt SET steps = ?, taken = ?, points = ?, finished = ?" + ONE + " AND taken = ?",
                        Json.write(attempt.steps()),
                        taken,
                        attempt.points(),
                        attempt.isFinished(),
                        challenge.studyId(),
                        challenge.key(),
                        playerId,
                        taken - 1)
                == 1;
    }

    static Ranking ranking(Handle handle, Challenge challenge, Optional<Player> viewer) {
        return Ranking.of(
                handle,
                challenge.studyId(),
                "SELECT player_id, points FROM attempt WHERE study_id = :study AND challenge = :challenge AND finished",
                Map.of("challenge", challenge.key()),
                viewer);
    }

    public static Set<Long> studiesOf(Handle handle, long playerId) {
        return handle.select("SELECT DISTINCT study_id FROM attempt WHERE player_id = ?", playerId)
                .mapTo(Long.class)
                .set();
    }

    public static List<Attempted> of(Handle handle, long studyId, long playerId) {
        return handle.select(
                        "SELECT challenge, points, steps FROM attempt WHERE player_id = ? AND study_id = ? ORDER BY challenge",
                        playerId,
                        studyId)
                .map((row, _) -> new Attempted(
                        row.getString(1), row.getInt(2), Json.readList(row.getString(3), Attempt.Step.class)))
                .list();
    }

    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM attempt WHERE player_id = ?", playerId);
    }
}
