package hunch.server.match;

import hunch.server.problem.SegmentId;
import hunch.server.storage.Sql;
import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The SQL of running sums over finished segments, kept so that no figure about play has to read them. */
public final class PlayTotals {
    /** Of the segments that had one place in their matches. The {@code newcomers} add up to the game's players. */
    public record AtOrdinal(
            long studyId,
            String game,
            int ordinal,
            long segments,
            long passed,
            long replayed,
            long liveSeats,
            long humanMillis,
            long newcomers,
            long repeaters,
            long returners) {}

    private record Visits(long lastMatch, int matches, long lastDay, int days) {}

    private PlayTotals() {}

    public static List<AtOrdinal> all(Handle handle) {
        return handle.select("SELECT * FROM play_total ORDER BY study_id, game, ordinal")
                .map((row, _) -> new AtOrdinal(
                        row.getLong(1),
                        row.getString(2),
                        row.getInt(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7),
                        row.getLong(8),
                        row.getLong(9),
                        row.getLong(10),
                        row.getLong(11)))
                .list();
    }

    /** The sums keep their play, which names nobody. */
    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM visitor WHERE player_id = ?", playerId);
    }

    /** {@code arrivals} are those of its players who may not have been counted in this match yet. */
    static void add(
            Handle handle,
            long studyId,
            String game,
            SegmentId id,
            Recording recording,
            List<Long> arrivals,
            LocalDate today) {
        int newcomers = 0;
        int repeaters = 0;
        int returners = 0;
        for (long player : arrivals) {
            var before = handle.select(
                            "SELECT last_match, matches, last_day, days FROM visitor WHERE player_id = ? AND study_id = ? AND game = ?",
                            player,
                            studyId,
                            game)
                    .map((row, _) -> new Visits(row.getLong(1), row.getInt(2), row.getLong(3), row.getInt(4)))
                    .findOne()
                    .orElse(new Visits(0, 0, 0, 0));
            int matches = before.matches() + (before.lastMatch() == id.match() ? 0 : 1);
            int days = before.days() + (before.lastDay() == today.toEpochDay() ? 0 : 1);
            handle.execute(
                    before.matches() == 0
                            ? "INSERT INTO visitor (last_match, matches, last_day, days, player_id, study_id, game) VALUES (?, ?, ?, ?, ?, ?, ?)"
                            : "UPDATE visitor SET last_match = ?, matches = ?, last_day = ?, days = ? WHERE player_id = ? AND study_id = ? AND game = ?",
                    id.match(),
                    matches,
                    today.toEpochDay(),
                    days,
                    player,
                    studyId,
                    game);
            newcomers += before.matches() == 0 ? 1 : 0;
            repeaters += before.matches() == 1 && matches == 2 ? 1 : 0;
            returners += before.days() == 1 && days == 2 ? 1 : 0;
        }
        int live = recording.livePlayers().size();
        Object[] values = {
            recording.passed() ? 1 : 0,
            recording.hasAReplay() ? 1 : 0,
            live,
            live * recording.millis(),
            newcomers,
            repeaters,
            returners,
            studyId,
            game,
            id.ordinal()
        };
        while (Sql.update(handle, """
                UPDATE play_total SET segments = segments + 1, passed = passed + ?, replayed = replayed + ?, live_seats = live_seats + ?,
                human_millis = human_millis + ?, newcomers = newcomers + ?, repeaters = repeaters + ?, returners = returners + ?
                WHERE study_id = ? AND game = ? AND ordinal = ?""", values) == 0) {
            handle.execute(
                    "INSERT INTO play_total (study_id, game, ordinal) VALUES (?, ?, ?)", studyId, game, id.ordinal());
        }
    }
}
