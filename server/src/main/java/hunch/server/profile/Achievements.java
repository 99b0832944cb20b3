package hunch.server.profile;

import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * How far one player has come, in all studies together.
 *
 * @param streak the days in a row that they have played, up to today or yesterday
 */
public record Achievements(
        String name, long points, Level level, int streak, int longestStreak, boolean playedToday, List<Best> bests) {
    private static final int POINTS_PER_STEP = 1_000;

    /** With the points at which it starts, and those at which the next does. Each takes a step more than the last. */
    public record Level(int number, long from, long next) {
        static Level at(long points) {
            var level = new Level(1, 0, POINTS_PER_STEP);
            while (points >= level.next) {
                level = new Level(level.number + 1, level.next, level.next + (level.number + 1L) * POINTS_PER_STEP);
            }
            return level;
        }
    }

    /** With the id of the match that it was made in, and the best that it beat, if any, or else 0. */
    public record Best(String game, int score, String match, int beaten) {}

    public static Achievements of(Handle handle, long playerId, LocalDate today) {
        var bests = handle.select(
                        "SELECT game, score, made_in, beaten FROM best WHERE player_id = ? ORDER BY game", playerId)
                .map((row, _) -> new Best(row.getString(1), row.getInt(2), row.getString(3), row.getInt(4)))
                .list();
        return handle.select("SELECT * FROM player WHERE id = ?", playerId)
                .map((row, _) -> {
                    long daysAway = today.toEpochDay() - row.getLong("last_day");
                    return new Achievements(
                            row.getString("name"),
                            row.getLong("points"),
                            Level.at(row.getLong("points")),
                            daysAway > 1 ? 0 : row.getInt("streak"),
                            row.getInt("longest_streak"),
                            daysAway == 0,
                            bests);
                })
                .one();
    }
}
