package hunch.server.problem;

import hunch.engine.extraction.Vote;
import hunch.engine.model.Game;
import hunch.engine.model.Occupant;
import hunch.server.platform.Json;
import hunch.server.storage.Sql;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** The SQL of votes. They are kept whole, and everything harvested is worked out from them. */
public final class Votes {
    /**
     * A vote and where it was cast.
     *
     * @param counts false if the problem had retired, or the player was spotted
     * @param inRoom whether the players knew each other, and could talk
     * @param replayed whether this is its author's recording, played back to someone else
     * @param partner the most lifelike of those in the other seats
     * @param plausibility the mean of the game's correctness function over its answers
     */
    public record Cast<A>(
            long problemId,
            boolean counts,
            boolean inRoom,
            SegmentId segment,
            int seat,
            boolean replayed,
            Occupant.Kind partner,
            Vote<A> vote,
            double plausibility) {
        Cast<A> disregarding(Set<Long> people) {
            return people.isEmpty()
                    ? this
                    : new Cast<>(
                            problemId,
                            counts,
                            inRoom,
                            segment,
                            seat,
                            replayed,
                            partner,
                            vote.disregarding(people::contains),
                            plausibility);
        }
    }

    private static final String IN_ORDER = " ORDER BY problem_id, match_id, segment_ordinal, seat";

    private Votes() {}

    public static void insert(Handle handle, Cast<?> cast) {
        Sql.update(
                handle,
                """
                INSERT INTO vote (problem_id, counts, in_room, match_id, segment_ordinal, seat, player_id, replayed, partner, claims, plausibility)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                cast.problemId(),
                cast.counts(),
                cast.inRoom(),
                cast.segment().match(),
                cast.segment().ordinal(),
                cast.seat(),
                cast.vote().person(),
                cast.replayed(),
                cast.partner().name(),
                Json.write(cast.vote().claims()),
                cast.plausibility());
    }

    /** The votes on these problems that were cast while they were open. Retirement keeps them few. */
    public static <A> List<Cast<A>> counting(Handle handle, Game<A> game, List<Long> problemIds, boolean withRooms) {
        String condition = withRooms ? "counts = TRUE" : "counts = TRUE AND in_room = FALSE";
        // With one id, H2 goes straight to these in its index, past however many others there are.
        return casts(
                game,
                problemIds.size() == 1
                        ? handle.select(
                                "SELECT * FROM vote WHERE problem_id = ? AND " + condition + IN_ORDER,
                                problemIds.getFirst())
                        : among(handle, condition, problemIds));
    }

    /** Those that the live players of these matches cast on these problems. */
    public static <A> List<Cast<A>> inMatches(Handle handle, Game<A> game, List<Long> problemIds, List<Long> matchIds) {
        return casts(
                game,
                among(handle, "replayed = FALSE AND match_id = ANY(?)", problemIds)
                        .bindArray(1, Long.class, matchIds));
    }

    /** Each vote on these problems as it was cast, without its replays. */
    public static <A> List<Cast<A>> original(Handle handle, Game<A> game, List<Problems.Stored> problems) {
        return casts(
                game,
                among(
                        handle,
                        "replayed = FALSE",
                        problems.stream().map(Problems.Stored::id).toList()));
    }

    /** A problem's latest votes that only tested their players. */
    public static <A> List<Cast<A>> checks(Handle handle, Game<A> game, long problemId, boolean withRooms, int most) {
        return casts(
                        game,
                        handle.select(
                                "SELECT * FROM vote WHERE problem_id = ? AND counts = FALSE AND replayed = FALSE"
                                        + (withRooms ? "" : " AND in_room = FALSE")
                                        + " ORDER BY problem_id DESC, counts DESC, in_room DESC, match_id DESC, segment_ordinal DESC, seat DESC LIMIT ?",
                                problemId,
                                most))
                .reversed();
    }

    public static void move(Handle handle, long fromProblem, long toProblem) {
        handle.execute("UPDATE vote SET problem_id = ? WHERE problem_id = ?", toProblem, fromProblem);
    }

    /** What they confirmed stays confirmed, by nobody in particular, or else loses their confirmation. */
    public static void erase(Handle handle, long studyId, long playerId, boolean staysConfirmed) {
        String ofTheStudy = " AND problem_id IN (SELECT id FROM problem WHERE study_id = ?)";
        handle.execute("DELETE FROM vote WHERE player_id = ?" + ofTheStudy, playerId, studyId);
        for (String mention :
                staysConfirmed ? List.of("" + playerId) : List.of(playerId + ",", "," + playerId, "" + playerId)) {
            handle.execute(
                    "UPDATE vote SET claims = REPLACE(claims, ?, ?) WHERE claims LIKE ?" + ofTheStudy,
                    mention,
                    staysConfirmed ? "0" : "",
                    "%" + mention + "%",
                    studyId);
        }
    }

    private static Query among(Handle handle, String condition, List<Long> problemIds) {
        return handle.createQuery("SELECT * FROM vote WHERE problem_id = ANY(?) AND " + condition + IN_ORDER)
                .bindArray(0, Long.class, problemIds);
    }

    private static <A> List<Cast<A>> casts(Game<A> game, Query query) {
        return query.map((row, _) -> new Cast<>(
                        row.getLong("problem_id"),
                        row.getBoolean("counts"),
                        row.getBoolean("in_room"),
                        new SegmentId(row.getLong("match_id"), row.getInt("segment_ordinal")),
                        row.getInt("seat"),
                        row.getBoolean("replayed"),
                        Occupant.Kind.valueOf(row.getString("partner")),
                        new Vote<A>(
                                row.getLong("player_id"),
                                Json.readList(
                                        row.getString("claims"),
                                        Vote.Claim.class,
                                        game.domain().answers())),
                        row.getDouble("plausibility")))
                .list();
    }
}
