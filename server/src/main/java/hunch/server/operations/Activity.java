package hunch.server.operations;

import hunch.server.platform.Json;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What the servers are doing now, and have been. */
public record Activity(List<NodeState> nodes, long stepMillis, List<Moment> moments) {
    private static final int MOMENTS = 60;

    public enum Stretch {
        MINUTES(Duration.ofMinutes(10)),
        HOUR(Duration.ofHours(1)),
        DAY(Duration.ofDays(1));

        private final long millis;

        Stretch(Duration length) {
            millis = length.toMillis();
        }
    }

    /** A node as of its last pulse. One that has missed three is not {@code alive}. */
    public record NodeState(String name, boolean alive, int players, int waiting, int matches, int heapPercent) {}

    /**
     * One step of time over all nodes. The first three figures are means, the next seven are counts and their total wait, and the
     * last two are the worst node's 99th percentiles.
     */
    public record Moment(
            long at,
            int nodes,
            double players,
            double waiting,
            double matches,
            long segments,
            long passed,
            long replayed,
            long waits,
            long waitMillis,
            long gaveUp,
            long errors,
            double moveMillis,
            double writeMillis) {}

    static Activity of(Handle handle, Stretch stretch, long now) {
        long step = stretch.millis / MOMENTS;
        // The present step is left out, since not every node has had its pulse in it.
        long end = now / step * step;
        var moments = handle.select("""
                SELECT step, COUNT(*), SUM(p), SUM(w), SUM(m), SUM(s), SUM(ok), SUM(r), SUM(ws), SUM(wm), SUM(g), SUM(e), MAX(mv), MAX(wr) FROM (
                    SELECT step, AVG(1.0 * players) p, AVG(1.0 * waiting) w, AVG(1.0 * matches) m, SUM(segments) s, SUM(passed) ok, SUM(replayed) r,
                        SUM(waits) ws, SUM(wait_millis) wm, SUM(gave_up) g, SUM(errors) e, MAX(move_micros) mv, MAX(write_micros) wr
                    FROM (SELECT taken_at / CAST(? AS BIGINT) AS step, pulse.* FROM pulse WHERE taken_at >= ? AND taken_at < ?) stepped GROUP BY step, node
                ) of_nodes GROUP BY step ORDER BY step""", step, end - stretch.millis, end)
                .map((row, _) -> new Moment(
                        row.getLong(1) * step,
                        row.getInt(2),
                        Json.rounded(row.getDouble(3)),
                        Json.rounded(row.getDouble(4)),
                        Json.rounded(row.getDouble(5)),
                        row.getLong(6),
                        row.getLong(7),
                        row.getLong(8),
                        row.getLong(9),
                        row.getLong(10),
                        row.getLong(11),
                        row.getLong(12),
                        row.getLong(13) / 1e3,
                        row.getLong(14) / 1e3))
                .list();
        var latest = handle.select(
                        "SELECT * FROM pulse WHERE taken_at > ? ORDER BY taken_at", now - Stretch.MINUTES.millis)
                .map((row, _) -> new NodeState(
                        row.getString("node"),
                        row.getLong("taken_at") > now - 3 * Pulse.EVERY_MILLIS,
                        row.getInt("players"),
                        row.getInt("waiting"),
                        row.getInt("matches"),
                        row.getInt("heap_percent")))
                .collect(Collectors.toMap(NodeState::name, node -> node, (_, later) -> later, TreeMap::new));
        return new Activity(List.copyOf(latest.values()), step, moments);
    }
}
