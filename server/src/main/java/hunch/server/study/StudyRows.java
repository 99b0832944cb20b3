package hunch.server.study;

import hunch.server.platform.Json;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The SQL of imported rows, which are stored as they came. */
public final class StudyRows {
    private static final long SAMPLE_CHARACTERS = 2_000_000;

    /** A passage of a row: where it starts, in code points, and the problem that it is. */
    public record Placed(int start, long problem) {}

    /** The {@code ordinal} counts from 1 in order of import, and {@code fields} is a JSON object. */
    public record Stored(int ordinal, String id, String text, String fields, List<Placed> passages) {}

    private StudyRows() {}

    public static List<Stored> after(Handle handle, long studyId, int ordinal, int most) {
        return handle.select(
                        "SELECT * FROM study_row WHERE study_id = ? AND ordinal > ? ORDER BY study_id, ordinal LIMIT ?",
                        studyId,
                        ordinal,
                        most)
                .map((row, _) -> new Stored(
                        row.getInt("ordinal"),
                        row.getString("external_id"),
                        row.getString("body"),
                        row.getString("fields"),
                        Json.readList(row.getString("passages"), Placed.class)))
                .list();
    }

    public static int count(Handle handle, long studyId) {
        return handle.select("SELECT COUNT(*) FROM study_row WHERE study_id = ?", studyId)
                .mapTo(Integer.class)
                .one();
    }

    /** Texts spread evenly over the study, enough to count its features and words by. */
    public static List<String> sample(Handle handle, long studyId) {
        long total = handle.select("SELECT COALESCE(SUM(LENGTH(body)), 0) FROM study_row WHERE study_id = ?", studyId)
                .mapTo(Long.class)
                .one();
        return handle.select(
                        "SELECT body FROM study_row WHERE study_id = ? AND MOD(ordinal, ?) = 0 ORDER BY study_id, ordinal",
                        studyId,
                        (int) (total / SAMPLE_CHARACTERS + 1))
                .mapTo(String.class)
                .list();
    }

    public static void insert(Handle handle, Study study, List<Stored> rows) {
        try (var batch = handle.prepareBatch(
                "INSERT INTO study_row (study_id, ordinal, external_id, body, fields, passages) VALUES (?, ?, ?, ?, ?, ?)")) {
            rows.forEach(row -> batch.add(
                    study.id(), row.ordinal(), row.id(), row.text(), row.fields(), Json.write(row.passages())));
            batch.execute();
        }
    }
}
