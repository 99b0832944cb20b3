package hunch.server.mining;

import hunch.analytics.opinion.Judgement;
import hunch.server.platform.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The SQL of what the miner has read. A new model reads the rows again in order, and until then the old readings stand. */
public final class MinedRows {
    record Doubt(long problem, double doubt) {}

    /** A row's opinions, and how unsure the model was of each of its passages. */
    record Read(List<Judgement> opinions, List<Doubt> doubts) {}

    private MinedRows() {}

    /** The last ordinal that this model has read. */
    static int reached(Handle handle, long studyId, int model) {
        return handle.select("SELECT reached FROM mining WHERE study_id = ? AND model = ?", studyId, model)
                .mapTo(Integer.class)
                .findOne()
                .orElse(0);
    }

    /** By problem. */
    public static Map<Long, Double> doubts(Handle handle, long studyId) {
        return byProblem(
                handle
                        .select("SELECT doubts FROM mined_row WHERE study_id = ?", studyId)
                        .mapTo(String.class)
                        .list()
                        .stream()
                        .flatMap(json -> Json.readList(json, Doubt.class).stream()));
    }

    static Map<Long, Double> byProblem(Stream<Doubt> doubts) {
        return doubts.collect(Collectors.toMap(Doubt::problem, Doubt::doubt, Math::max));
    }

    /** By ordinal, from {@code first} to {@code last}. */
    static Map<Integer, List<Judgement>> between(Handle handle, long studyId, int first, int last) {
        return handle.select(
                        "SELECT ordinal, opinions FROM mined_row WHERE study_id = ? AND ordinal BETWEEN ? AND ?",
                        studyId,
                        first,
                        last)
                .map((row, _) -> Map.entry(row.getInt(1), Json.readList(row.getString(2), Judgement.class)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Stores the readings of the rows that follow {@code after}, and returns the last ordinal. */
    static int save(Handle handle, long studyId, int model, int after, List<Read> readings) {
        int last = after + readings.size();
        handle.execute(
                "DELETE FROM mined_row WHERE study_id = ? AND ordinal > ? AND ordinal <= ?", studyId, after, last);
        try (var batch = handle.prepareBatch(
                "INSERT INTO mined_row (study_id, ordinal, opinions, doubts) VALUES (?, ?, ?, ?)")) {
            IntStream.range(0, readings.size())
                    .forEach(index -> batch.add(
                            studyId,
                            after + 1 + index,
                            Json.write(readings.get(index).opinions()),
                            Json.write(readings.get(index).doubts())));
            batch.execute();
        }
        handle.execute("DELETE FROM mining WHERE study_id = ?", studyId);
        handle.execute("INSERT INTO mining (study_id, model, reached) VALUES (?, ?, ?)", studyId, model, last);
        return last;
    }
}
