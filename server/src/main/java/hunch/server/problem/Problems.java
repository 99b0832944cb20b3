package hunch.server.problem;

import hunch.engine.extraction.Standing;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.storage.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** The SQL of problems. */
public final class Problems {
    /** The {@code gold} is the researcher's answers, as a JSON array. */
    public record Stored(
            long id, String game, String content, Optional<String> gold, boolean dropped, Standing standing) {}

    /** How far one game of a study has come. Dropped problems are left out, and gold ones count as settled too. */
    public record Totals(String game, int problems, int played, int settled, int gold, int split) {}

    private static final String OF_GAME = "study_id = ? AND game = ?";
    /** H2 reads in the order of an index only if all its columns are named. */
    private static final String IN_ORDER = " ORDER BY study_id, game, id";

    private Problems() {}

    /** The ids of a study's problems by the {@link Ids#of digest} of their content. */
    public static Map<Long, Long> byDigest(Handle handle, long studyId, String game) {
        return handle.select("SELECT digest, id FROM problem WHERE " + OF_GAME, studyId, game)
                .map((row, _) -> Map.entry(row.getLong(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Math::min, HashMap::new));
    }

    public static void insert(Handle handle, long studyId, String game, Map<Long, String> contents) {
        try (var batch = handle.prepareBatch(
                "INSERT INTO problem (id, study_id, game, content, digest) VALUES (?, ?, ?, ?, ?)")) {
            contents.forEach((id, content) -> batch.add(id, studyId, game, content, Ids.of(content)));
            batch.execute();
        }
    }

    public static void rewrite(Handle handle, long id, String content) {
        handle.execute("UPDATE problem SET content = ?, digest = ? WHERE id = ?", content, Ids.of(content), id);
    }

    public static void setGold(Handle handle, Map<Long, ? extends List<?>> answers) {
        try (var batch = handle.prepareBatch(
                "UPDATE problem SET gold = ?, dropped = FALSE, accepted = ?, state = 'GOLD' WHERE id = ?")) {
            answers.forEach((id, gold) -> batch.add(Json.write(gold), gold.size(), id));
            batch.execute();
        }
    }

    /** It must then be recounted. */
    public static void setDropped(Handle handle, long id, boolean dropped) {
        handle.execute("UPDATE problem SET dropped = ? WHERE id = ?", dropped, id);
    }

    public static Stored withId(Handle handle, long id) {
        return select(handle, "id = ?", id).getFirst();
    }

    public static List<Stored> withIds(Handle handle, Collection<Long> ids) {
        return handle.createQuery("SELECT * FROM problem WHERE id = ANY(?)")
                .bindArray(0, Long.class, ids)
                .map(Problems::stored)
                .list();
    }

    /** The problem that a request names. Another study's is as absent as one that was never made. */
    public static Stored named(Handle handle, long studyId, String id) {
        return Ids.parse(id)
                .flatMap(number -> select(handle, "id = ? AND study_id = ?", number, studyId).stream()
                        .findFirst())
                .orElseThrow(() -> new Rejection(404, "no-such-problem", "This study has no such problem."));
    }

    public static List<Stored> all(Handle handle, long studyId, String game) {
        return select(handle, OF_GAME + IN_ORDER, studyId, game);
    }

    public static List<Stored> split(Handle handle, long studyId, String game, int most) {
        return select(handle, OF_GAME + " AND state = 'SPLIT'" + IN_ORDER + " LIMIT ?", studyId, game, most);
    }

    static List<Stored> playedAfter(Handle handle, long studyId, String game, long afterId, int most) {
        return select(
                handle,
                OF_GAME
                        + " AND id > ? AND (gold IS NOT NULL OR EXISTS (SELECT 1 FROM vote WHERE problem_id = problem.id))"
                        + IN_ORDER + " LIMIT ?",
                studyId,
                game,
                afterId,
                most);
    }

    /** Of those that are not dropped. */
    public static List<String> contents(Handle handle, long studyId, String game) {
        return all(handle, studyId, game).stream()
                .filter(problem -> !problem.dropped())
                .map(Stored::content)
                .toList();
    }

    static Map<Long, Standing> standings(Handle handle, long studyId, String game) {
        return handle.select(
                        "SELECT id, votes, support, givers, accepted, state FROM problem WHERE " + OF_GAME,
                        studyId,
                        game)
                .map((row, _) -> Map.entry(row.getLong("id"), standing(row)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public static long acceptedAnswers(Handle handle, long studyId, String game) {
        return handle.select(
                        "SELECT COALESCE(SUM(accepted), 0) FROM problem WHERE gold IS NULL AND " + OF_GAME,
                        studyId,
                        game)
                .mapTo(Long.class)
                .one();
    }

    public static boolean exist(Handle handle, long studyId, String game) {
        return !select(handle, OF_GAME + " AND NOT dropped LIMIT 1", studyId, game)
                .isEmpty();
    }

    public static Totals totals(Handle handle, long studyId, String game) {
        return handle.select("""
                SELECT COUNT(*), COUNT(*) FILTER (WHERE votes > 0 OR state = 'GOLD'),
                       COUNT(*) FILTER (WHERE state IN ('SETTLED', 'GOLD')), COUNT(*) FILTER (WHERE state = 'GOLD'),
                       COUNT(*) FILTER (WHERE state = 'SPLIT')
                FROM problem WHERE study_id = ? AND game = ? AND NOT dropped""", studyId, game)
                .map((row, _) ->
                        new Totals(game, row.getInt(1), row.getInt(2), row.getInt(3), row.getInt(4), row.getInt(5)))
                .one();
    }

    static void setStanding(Handle handle, long id, Standing standing) {
        Sql.update(
                handle,
                "UPDATE problem SET votes = ?, support = ?, givers = ?, accepted = ?, state = ? WHERE id = ?",
                standing.votes(),
                standing.support(),
                standing.givers(),
                standing.accepted(),
                standing.state().name(),
                id);
    }

    private static List<Stored> select(Handle handle, String condition, Object... values) {
        return handle.select("SELECT * FROM problem WHERE " + condition, values)
                .map(Problems::stored)
                .list();
    }

    private static Stored stored(ResultSet row, StatementContext context) throws SQLException {
        return new Stored(
                row.getLong("id"),
                row.getString("game"),
                row.getString("content"),
                Optional.ofNullable(row.getString("gold")),
                row.getBoolean("dropped"),
                standing(row));
    }

    private static Standing standing(ResultSet row) throws SQLException {
        var standing = new Standing(
                row.getInt("votes"),
                row.getInt("support"),
                row.getInt("givers"),
                row.getInt("accepted"),
                Standing.State.valueOf(row.getString("state")));
        // Most are, and a pool holds them all.
        return standing.equals(Standing.UNPLAYED) ? Standing.UNPLAYED : standing;
    }
}
