package hunch.server.intent;

import hunch.analytics.summary.Summariser;
import hunch.engine.buyornot.BuyOrNot;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL of what a study's model says of its posts, each of which is a problem of BuyOrNot. */
public final class Posts {
    private static final Pattern LEAD_IN =
            Pattern.compile("^(?:(?:an?|the|some|any|my|this|that|these|best|good|new)\\s+)+");

    /** With its action and thing, whatever its score. */
    record Scored(long id, ScoredPost scored) {}

    public record Wanted(String thing, int posts) {}

    private Posts() {}

    static void add(Handle handle, long studyId, Map<Long, Boolean> heldById) {
        try (var batch = handle.prepareBatch("INSERT INTO post (study_id, problem_id, held) VALUES (?, ?, ?)")) {
            heldById.forEach((id, held) -> batch.add(studyId, id, held));
            batch.execute();
        }
        var referee = Referee.of(handle, studyId);
        heldById.entrySet().stream().filter(Map.Entry::getValue).forEach(held -> {
            Problems.setDropped(handle, held.getKey(), true);
            referee.recount(handle, BuyOrNot.GAME, held.getKey());
        });
    }

    /** Those after {@code lastId} that no model, or an older one, has scored. */
    static List<Problems.Stored> toScore(Handle handle, long studyId, long model, long lastId, int most) {
        return Problems.withIds(
                handle,
                handle.select(
                                "SELECT problem_id FROM post WHERE study_id = ? AND problem_id > ? AND model <> ? ORDER BY study_id, problem_id LIMIT ?",
                                studyId,
                                lastId,
                                model,
                                most)
                        .mapTo(Long.class)
                        .list());
    }

    static int save(Handle handle, long studyId, long model, List<Scored> posts) {
        try (var batch = handle.prepareBatch(
                "UPDATE post SET model = ?, score = ?, thing = ?, reading = ? WHERE study_id = ? AND problem_id = ?")) {
            posts.forEach(post -> batch.add(
                    model,
                    post.scored().score(),
                    post.scored()
                            .thing()
                            .map(thing -> LEAD_IN.matcher(Summariser.folded(thing.text()))
                                    .replaceFirst(""))
                            .filter(thing -> !thing.matches("it|that|this|one|them|these|those|\\W*user.*"))
                            .orElse(""),
                    Json.write(post.scored()),
                    studyId,
                    post.id()));
            return batch.execute().length;
        }
    }

    /** How unsure the model is, by problem. */
    public static Map<Long, Double> doubts(Handle handle, long studyId) {
        return handle.select("SELECT problem_id, score FROM post WHERE study_id = ? AND score >= 0", studyId)
                .map((row, _) -> Map.entry(row.getLong(1), doubt(row.getDouble(2))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    static double doubt(double score) {
        return 1 - Math.abs(2 * score - 1);
    }

    /** By problem, of those that are scored. */
    public static Map<Long, ScoredPost> readings(Handle handle, long studyId, Collection<Long> ids) {
        return handle.createQuery(
                        "SELECT problem_id, reading FROM post WHERE problem_id = ANY(?) AND study_id = ? AND score >= 0")
                .bindArray(0, Long.class, ids)
                .bind(1, studyId)
                .map((row, _) -> Map.entry(row.getLong(1), Json.read(row.getString(2), ScoredPost.class)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Highest first. */
    static List<Long> ranked(Handle handle, long studyId, int skipped, int most) {
        return handle.select(
                        "SELECT problem_id FROM post WHERE study_id = ? AND score >= 0 ORDER BY score DESC, problem_id LIMIT ? OFFSET ?",
                        studyId,
                        most,
                        skipped)
                .mapTo(Long.class)
                .list();
    }

    static int scoringAtLeast(Handle handle, long studyId, double threshold) {
        return handle.select("SELECT COUNT(*) FROM post WHERE study_id = ? AND score >= ?", studyId, threshold)
                .mapTo(Integer.class)
                .one();
    }

    static int unscored(Handle handle, long studyId, long model) {
        return handle.select("SELECT COUNT(*) FROM post WHERE study_id = ? AND model <> ?", studyId, model)
                .mapTo(Integer.class)
                .one();
    }

    static List<Wanted> wanted(Handle handle, long studyId, double threshold, int most) {
        return handle.select(
                        "SELECT thing, COUNT(*) AS posts FROM post WHERE study_id = ? AND score >= ? AND thing <> '' GROUP BY thing ORDER BY posts DESC, thing LIMIT ?",
                        studyId,
                        threshold,
                        most)
                .map((row, _) -> new Wanted(row.getString(1), row.getInt(2)))
                .list();
    }

    /** Those that players are not shown until the researcher lets them in. */
    static List<Long> held(Handle handle, long studyId) {
        return handle.select("SELECT problem_id FROM post WHERE study_id = ? AND held ORDER BY problem_id", studyId)
                .mapTo(Long.class)
                .list();
    }

    static void letIn(Handle handle, long studyId, List<Long> ids) {
        var referee = Referee.of(handle, studyId);
        for (long id : ids) {
            if (handle.execute(
                            "UPDATE post SET held = FALSE WHERE study_id = ? AND problem_id = ? AND held", studyId, id)
                    == 1) {
                Problems.setDropped(handle, id, false);
                referee.recount(handle, BuyOrNot.GAME, id);
            }
        }
    }
}
