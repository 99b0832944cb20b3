package hunch.server.problem;

import hunch.engine.extraction.Tally;
import hunch.engine.extraction.Vote;
import hunch.engine.model.Game;
import hunch.engine.model.Occupant;
import hunch.server.platform.Json;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The SQL of votes. They are kept whole, and everything harvested is worked out from them. */
public final class Votes {
    /**
     * A vote and where it was cast.
     *
     * @param counts false if the problem had already retired
     * @param replayed whether this is its author's recording, played back to someone else
     * @param partner the most lifelike of those in the other seats
     */
    public record Cast<A>(
            long problemId,
            boolean counts,
            SegmentId segment,
            int seat,
            boolean replayed,
            Occupant.Kind partner,
            Vote<A> vote) {}

    private static final String IN_ORDER = " ORDER BY match_id, segment_ordinal, seat";

    private Votes() {}

    public static void insert(Handle handle, Cast<?> cast) {
        handle.execute(
                """
                INSERT INTO vote (problem_id, counts, match_id, segment_ordinal, seat, player_id, replayed, partner, claims)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                cast.problemId(),
                cast.counts(),
                cast.segment().match(),
                cast.segment().ordinal(),
                cast.seat(),
                cast.vote().person(),
                cast.replayed(),
                cast.partner().name(),
                Json.write(cast.vote().claims()));
    }

    /** The votes on a problem that can add support. Retirement keeps them few. */
    public static <A> List<Cast<A>> counting(Handle handle, Game<A> game, long problemId) {
        return select(handle, game, "SELECT * FROM vote WHERE problem_id = ? AND counts = TRUE" + IN_ORDER, problemId);
    }

    public static <A> List<Cast<A>> all(Handle handle, Game<A> game, long problemId) {
        return select(handle, game, "SELECT * FROM vote WHERE problem_id = ?" + IN_ORDER, problemId);
    }

    public static <A> Tally<A> tally(Handle handle, Game<A> game, long problemId) {
        return tally(game, counting(handle, game, problemId));
    }

    public static <A> Tally<A> tally(Game<A> game, List<Cast<A>> counting) {
        return game.extraction().tally(counting.stream().map(Cast::vote).toList());
    }

    private static <A> List<Cast<A>> select(Handle handle, Game<A> game, String query, long problemId) {
        return handle.select(query, problemId)
                .map((row, context) -> new Cast<>(
                        problemId,
                        row.getBoolean("counts"),
                        new SegmentId(row.getLong("match_id"), row.getInt("segment_ordinal")),
                        row.getInt("seat"),
                        row.getBoolean("replayed"),
                        Occupant.Kind.valueOf(row.getString("partner")),
                        new Vote<A>(
                                row.getLong("player_id"),
                                Json.readList(
                                        row.getString("claims"),
                                        Vote.Claim.class,
                                        game.domain().answers()))))
                .list();
    }
}
