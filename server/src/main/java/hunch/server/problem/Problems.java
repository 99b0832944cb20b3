package hunch.server.problem;

import hunch.engine.extraction.Standing;
import hunch.engine.model.Game;
import hunch.server.platform.Ids;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL of problems. */
public final class Problems {
    public record Stored(long id, String content) {}

    /** How far one game of a study has come. */
    public record Totals(String game, int problems, int played, int settled, int split) {}

    private Problems() {}

    /** The ids of a study's problems by the {@link Ids#of digest} of their content. */
    public static Map<Long, Long> byDigest(Handle handle, long studyId, String game) {
        return handle.select("SELECT digest, id FROM problem WHERE study_id = ? AND game = ?", studyId, game)
                .map((row, context) -> Map.entry(row.getLong(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Math::min, HashMap::new));
    }

    public static void insert(Handle handle, long studyId, String game, List<Stored> problems) {
        try (var batch = handle.prepareBatch(
                "INSERT INTO problem (id, study_id, game, content, digest) VALUES (?, ?, ?, ?, ?)")) {
            problems.forEach(
                    problem -> batch.add(problem.id(), studyId, game, problem.content(), Ids.of(problem.content())));
            batch.execute();
        }
    }

    public static String content(Handle handle, long id) {
        return handle.select("SELECT content FROM problem WHERE id = ?", id)
                .mapTo(String.class)
                .one();
    }

    /** A page of problems with at least that many votes, in order of id. */
    public static List<Stored> after(Handle handle, long studyId, String game, int leastVotes, long afterId, int most) {
        return handle.select(
                        "SELECT id, content FROM problem WHERE study_id = ? AND game = ? AND id > ? AND votes >= ? ORDER BY study_id, game, id LIMIT ?",
                        studyId,
                        game,
                        afterId,
                        leastVotes,
                        most)
                .map((row, context) -> new Stored(row.getLong(1), row.getString(2)))
                .list();
    }

    /** Those with an accepted answer. */
    public static List<Stored> answered(Handle handle, long studyId, Game<?> game) {
        return handle.select(
                        "SELECT id, content FROM problem WHERE study_id = ? AND game = ? AND support >= ? ORDER BY study_id, game, id",
                        studyId,
                        game.name(),
                        game.extraction().threshold())
                .map((row, context) -> new Stored(row.getLong(1), row.getString(2)))
                .list();
    }

    public static List<String> contents(Handle handle, long studyId, String game) {
        return after(handle, studyId, game, 0, -1, Integer.MAX_VALUE).stream()
                .map(Stored::content)
                .toList();
    }

    public static Map<Long, Standing> standings(Handle handle, long studyId, String game) {
        return handle.select(
                        "SELECT id, votes, support, givers, state FROM problem WHERE study_id = ? AND game = ?",
                        studyId,
                        game)
                .map((row, context) -> Map.entry(
                        row.getLong(1),
                        row.getInt(2) == 0
                                ? Standing.UNPLAYED
                                : new Standing(
                                        row.getInt(2),
                                        row.getInt(3),
                                        row.getInt(4),
                                        Standing.State.valueOf(row.getString(5)))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The ids of those that have votes. */
    public static Set<Long> played(Handle handle, long studyId, String game) {
        return handle.select("SELECT id FROM problem WHERE study_id = ? AND game = ? AND votes > 0", studyId, game)
                .mapTo(Long.class)
                .set();
    }

    public static boolean exist(Handle handle, long studyId, String game) {
        return !after(handle, studyId, game, 0, -1, 1).isEmpty();
    }

    public static Totals totals(Handle handle, long studyId, String game) {
        return handle.select("""
                        SELECT COUNT(*), COUNT(*) FILTER (WHERE votes > 0),
                               COUNT(*) FILTER (WHERE state = 'SETTLED'), COUNT(*) FILTER (WHERE state = 'SPLIT')
                        FROM problem WHERE study_id = ? AND game = ?""", studyId, game)
                .map((row, context) -> new Totals(game, row.getInt(1), row.getInt(2), row.getInt(3), row.getInt(4)))
                .one();
    }

    /** Works a problem's standing out afresh from its votes, so it can reopen as well as retire. */
    public static <A> Standing recount(Handle handle, Game<A> game, long id) {
        var standing = game.extraction().standing(Votes.tally(handle, game, id));
        handle.execute(
                "UPDATE problem SET votes = ?, support = ?, givers = ?, state = ? WHERE id = ?",
                standing.votes(),
                standing.support(),
                standing.givers(),
                standing.state().name(),
                id);
        return standing;
    }

    public static Set<Long> askedOf(Handle handle, long playerId, long studyId) {
        return handle.select("SELECT problem_id FROM asked WHERE player_id = ? AND study_id = ?", playerId, studyId)
                .mapTo(Long.class)
                .set();
    }

    public static void markAsked(Handle handle, long playerId, long studyId, long id) {
        handle.execute("""
                INSERT INTO asked (player_id, study_id, problem_id) SELECT CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BIGINT)
                WHERE NOT EXISTS (SELECT 1 FROM asked WHERE player_id = ? AND study_id = ? AND problem_id = ?)""", playerId, studyId, id, playerId, studyId, id);
    }
}
