package hunch.server.profile;

import hunch.server.player.Player;
import hunch.server.storage.Sql;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of points. Days and weeks are UTC's, and a week starts on Monday. */
public final class Scores {
    public enum Period {
        DAY,
        WEEK,
        ALL
    }

    private static final String STREAK = "CASE ? - last_day WHEN 0 THEN streak WHEN 1 THEN streak + 1 ELSE 1 END";

    private Scores() {}

    /** Towards their level and their streak of days. */
    public static void earn(Handle handle, long playerId, int points, LocalDate today) {
        long day = today.toEpochDay();
        Sql.update(
                handle,
                "UPDATE player SET points = points + ?, streak = " + STREAK
                        + ", longest_streak = GREATEST(longest_streak, " + STREAK + "), last_day = ? WHERE id = ?",
                points,
                day,
                day,
                day,
                playerId);
    }

    /** Towards a study's leaderboards. One row holds all three, so their cost does not grow with the play. */
    public static void rank(Handle handle, long studyId, long playerId, int points, LocalDate today) {
        long day = today.toEpochDay();
        long week = weekOf(today);
        while (Sql.update(handle, """
                UPDATE score SET all_points = all_points + ?,
                    day_points = ? + CASE last_day WHEN ? THEN day_points ELSE 0 END, last_day = ?,
                    week_points = ? + CASE last_week WHEN ? THEN week_points ELSE 0 END, last_week = ?
                WHERE study_id = ? AND player_id = ?""", points, points, day, day, points, week, week, studyId, playerId) == 0) {
            Sql.update(handle, "INSERT INTO score VALUES (?, ?, 0, 0, 0, 0, 0)", studyId, playerId);
        }
    }

    /** Keeps a match's score if it is their best in that game. */
    public static void finish(Handle handle, long playerId, String game, String match, int score) {
        int best = handle.select("SELECT score FROM best WHERE player_id = ? AND game = ?", playerId, game)
                .mapTo(Integer.class)
                .findOne()
                .orElse(0);
        if (score > best) {
            handle.execute("DELETE FROM best WHERE player_id = ? AND game = ?", playerId, game);
            handle.execute(
                    "INSERT INTO best (player_id, game, score, made_in, beaten) VALUES (?, ?, ?, ?, ?)",
                    playerId,
                    game,
                    score,
                    match,
                    best);
        }
    }

    static Ranking leaderboard(Handle handle, long studyId, Period period, LocalDate today, Optional<Player> viewer) {
        String source = switch (period) {
            case DAY -> "day_points AS points FROM score WHERE last_day = " + today.toEpochDay() + " AND";
            case WEEK -> "week_points AS points FROM score WHERE last_week = " + weekOf(today) + " AND";
            case ALL -> "all_points AS points FROM score WHERE";
        };
        return Ranking.of(handle, studyId, "SELECT player_id, " + source + " study_id = :study", Map.of(), viewer);
    }

    /** The others who are on a study's leaderboards under that name. */
    static List<Long> named(Handle handle, long studyId, String name, long exceptId) {
        return handle.select(
                        "SELECT id FROM score JOIN player ON id = player_id WHERE study_id = ? AND name = ? AND id <> ?",
                        studyId,
                        name,
                        exceptId)
                .mapTo(Long.class)
                .list();
    }

    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM score WHERE player_id = ?", playerId);
        handle.execute("DELETE FROM best WHERE player_id = ?", playerId);
    }

    private static long weekOf(LocalDate day) {
        return day.with(DayOfWeek.MONDAY).toEpochDay();
    }
}
