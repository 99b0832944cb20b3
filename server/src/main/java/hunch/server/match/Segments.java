package hunch.server.match;

import hunch.engine.extraction.Standing;
import hunch.engine.match.Result;
import hunch.engine.model.Action;
import hunch.engine.model.Game;
import hunch.engine.model.Move;
import hunch.engine.model.Occupant;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import hunch.server.participant.Participants;
import hunch.server.platform.Json;
import hunch.server.problem.ProblemPool;
import hunch.server.problem.SegmentId;
import hunch.server.problem.Votes;
import hunch.server.profile.Scores;
import hunch.server.storage.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** The SQL of finished segments. */
public final class Segments {
    public record Stored(SegmentId id, String game, Recording recording, long finishedAt) {}

    private Segments() {}

    /** A page of a study's segments, in order of id. */
    public static List<Stored> after(Handle handle, long studyId, SegmentId last, int most) {
        return handle.select("""
                        SELECT * FROM segment WHERE study_id = ? AND match_id >= ? AND (match_id > ? OR ordinal > ?)
                        ORDER BY study_id, match_id, ordinal LIMIT ?""", studyId, last.match(), last.match(), last.ordinal(), most)
                .map(Segments::stored)
                .list();
    }

    /** Those in which the player or their recording had a seat. It reads all the study's segments. */
    public static List<Stored> of(Handle handle, long studyId, long playerId) {
        return handle.select(
                        "SELECT * FROM segment WHERE study_id = ? AND recording LIKE ? ORDER BY study_id, match_id, ordinal",
                        studyId,
                        "%\"person\":" + playerId + "}%")
                .map(Segments::stored)
                .list();
    }

    public static List<Recording> ofMatches(Handle handle, long studyId, List<Long> matchIds) {
        return matchIds.stream()
                .flatMap(match -> handle
                        .select("SELECT * FROM segment WHERE study_id = ? AND match_id = ?", studyId, match)
                        .map(Segments::stored)
                        .list()
                        .stream())
                .map(Stored::recording)
                .toList();
    }

    /** Takes the player and their moves out of the study's segments. */
    public static void erase(Handle handle, long studyId, long playerId) {
        of(handle, studyId, playerId)
                .forEach(segment -> handle.execute(
                        "UPDATE segment SET recording = ? WHERE study_id = ? AND match_id = ? AND ordinal = ?",
                        Json.write(segment.recording().without(playerId)),
                        studyId,
                        segment.id().match(),
                        segment.id().ordinal()));
    }

    static Optional<Recording> recording(Handle handle, long studyId, SegmentId id) {
        return handle.select(
                        "SELECT recording FROM segment WHERE study_id = ? AND match_id = ? AND ordinal = ?",
                        studyId,
                        id.match(),
                        id.ordinal())
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, Recording.class));
    }

    /** Stores a result with its votes, unless it is there, and returns the standings of the problems voted on. */
    static <A> Map<Long, Standing> save(
            Handle handle,
            Venue<A> venue,
            long matchId,
            List<ProblemPool.Choice> problems,
            Result<A> result,
            Recording recording,
            List<Long> arrivals,
            LocalDate today) {
        var id = new SegmentId(matchId, result.segment().number());
        if (!Sql.exists(
                handle,
                "SELECT 1 FROM segment WHERE study_id = ? AND match_id = ? AND ordinal = ?",
                venue.study().id(),
                matchId,
                id.ordinal())) {
            Sql.update(
                    handle,
                    "INSERT INTO segment (study_id, match_id, ordinal, game, recording, finished_at) VALUES (?, ?, ?, ?, ?, ?)",
                    venue.study().id(),
                    matchId,
                    id.ordinal(),
                    venue.game().name(),
                    Json.write(recording),
                    System.currentTimeMillis());
            for (var statement : result.verdict().statements()) {
                var problem = problems.get(statement.problem());
                boolean replayed =
                        !result.segment().occupants().get(statement.seat()).isLive();
                result.vote(statement)
                        .ifPresent(vote -> Votes.insert(
                                handle,
                                new Votes.Cast<>(
                                        problem.id(),
                                        problem.counts(),
                                        venue.room().isPresent(),
                                        id,
                                        statement.seat(),
                                        replayed,
                                        partnerOf(statement.seat(), result.segment()),
                                        vote,
                                        plausibility(venue.game(), result.segment(), statement))));
            }
            credit(handle, venue, result, today);
            PlayTotals.add(handle, venue.study().id(), venue.game().name(), id, recording, arrivals, today);
        }
        return result.verdict().statements().stream()
                .map(statement -> problems.get(statement.problem()))
                .filter(problem -> problem.counts() && venue.feedsTheHarvest())
                .distinct()
                .collect(Collectors.toMap(
                        ProblemPool.Choice::id,
                        problem -> venue.stock().referee().recount(handle, venue.game(), problem.id())));
    }

    /** Friends in a room could hand each other points, or rounds to be paid for, so those go only towards their level. */
    private static void credit(Handle handle, Venue<?> venue, Result<?> result, LocalDate today) {
        var segment = result.segment();
        segment.moves().stream()
                .filter(move -> !move.is(Action.PASS))
                .map(Move::seat)
                .distinct()
                .filter(seat -> segment.occupants().get(seat).isLive())
                .forEach(seat -> {
                    long player = segment.occupants().get(seat).person();
                    Scores.earn(handle, player, result.points(seat), today);
                    if (venue.room().isEmpty()) {
                        Scores.rank(handle, venue.study().id(), player, result.points(seat), today);
                        Participants.addRound(handle, venue.study().id(), player);
                    }
                });
    }

    private static <A> double plausibility(Game<A> game, Segment segment, Verdict.Statement<A> statement) {
        var problem = segment.problems().get(statement.problem());
        return statement.answers().stream()
                .mapToDouble(checked -> game.domain().correctness().of(problem, checked.answer()))
                .average()
                .orElse(0);
    }

    private static Stored stored(ResultSet row, StatementContext context) throws SQLException {
        return new Stored(
                new SegmentId(row.getLong("match_id"), row.getInt("ordinal")),
                row.getString("game"),
                Json.read(row.getString("recording"), Recording.class),
                row.getLong("finished_at"));
    }

    private static Occupant.Kind partnerOf(int seat, Segment segment) {
        return segment.seats()
                .filter(other -> other != seat)
                .mapToObj(other -> segment.occupants().get(other).kind())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
