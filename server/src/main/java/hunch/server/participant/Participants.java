package hunch.server.participant;

import hunch.server.platform.Rejection;
import hunch.server.storage.Sql;
import hunch.server.study.Study;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The SQL of participants. */
public final class Participants {
    private static final Pattern PROLIFIC_ID = Pattern.compile("[\\w@.-]{0,100}");

    /** One player in one study. {@code rounds} counts the segments that they have answered in since they enrolled. */
    public record Participation(
            String consent, Optional<String> consented, Optional<Enrolment.Prolific> prolific, int rounds) {}

    /** A Prolific participant, with all the browsers that they played in. */
    public record Payee(Enrolment.Prolific prolific, int rounds, List<Long> players) {}

    private Participants() {}

    /** A player keeps the first Prolific id that they came with, so that nobody can pass their rounds on. */
    public static int enrol(Handle handle, Study study, long playerId, Enrolment enrolment) {
        if (of(handle, study.id(), playerId).isEmpty()) {
            handle.execute("INSERT INTO participant (study_id, player_id) VALUES (?, ?)", study.id(), playerId);
        }
        String consent = study.settings().consent();
        int changed = enrolment.consents().orElse(false)
                ? handle.execute(
                        "UPDATE participant SET consent = ?, consented_at = ? WHERE study_id = ? AND player_id = ? AND consent <> ?",
                        consent,
                        System.currentTimeMillis(),
                        study.id(),
                        playerId,
                        consent)
                : 0;
        return changed
                + enrolment
                        .prolific()
                        .filter(_ -> !study.settings().prolificCode().isEmpty())
                        .map(ids -> {
                            if (ids.participant().isEmpty()
                                    || !Stream.of(ids.participant(), ids.study(), ids.session())
                                            .allMatch(PROLIFIC_ID.asMatchPredicate())) {
                                throw Rejection.badInput(
                                        "The Prolific ids in this link are not valid. Open the study from Prolific again.");
                            }
                            return handle.execute(
                                    "UPDATE participant SET prolific_pid = ?, prolific_study = ?, prolific_session = ?, rounds = 0 WHERE study_id = ? AND player_id = ? AND prolific_pid IS NULL",
                                    ids.participant(),
                                    ids.study(),
                                    ids.session(),
                                    study.id(),
                                    playerId);
                        })
                        .orElse(0);
    }

    /** To the text that the study has now, if it has one. */
    public static boolean hasConsented(Handle handle, Study study, long playerId) {
        String consent = study.settings().consent();
        return consent.isEmpty()
                || of(handle, study.id(), playerId)
                        .filter(theirs -> theirs.consent().equals(consent))
                        .isPresent();
    }

    public static void addRound(Handle handle, long studyId, long playerId) {
        Sql.update(
                handle,
                "UPDATE participant SET rounds = rounds + 1 WHERE study_id = ? AND player_id = ?",
                studyId,
                playerId);
    }

    public static Optional<Participation> of(Handle handle, long studyId, long playerId) {
        return handle.select("SELECT * FROM participant WHERE study_id = ? AND player_id = ?", studyId, playerId)
                .map((row, _) -> new Participation(
                        row.getString("consent"),
                        Optional.ofNullable(row.getObject("consented_at", Long.class))
                                .map(millis -> Instant.ofEpochMilli(millis).toString()),
                        prolific(row),
                        row.getInt("rounds")))
                .findOne();
    }

    public static Set<Long> studiesOf(Handle handle, long playerId) {
        return handle.select("SELECT study_id FROM participant WHERE player_id = ?", playerId)
                .mapTo(Long.class)
                .set();
    }

    public static int roundsOf(Handle handle, long studyId, Enrolment.Prolific ids) {
        return handle.select(
                        "SELECT SUM(rounds) FROM participant WHERE study_id = ? AND prolific_pid = ?",
                        studyId,
                        ids.participant())
                .mapTo(Integer.class)
                .one();
    }

    /** In order of their ids, which says nothing of when they played. */
    public static List<Payee> payees(Handle handle, long studyId) {
        return List.copyOf(handle.select(
                        "SELECT * FROM participant WHERE study_id = ? AND prolific_pid IS NOT NULL ORDER BY player_id",
                        studyId)
                .map((row, _) ->
                        new Payee(prolific(row).orElseThrow(), row.getInt("rounds"), List.of(row.getLong("player_id"))))
                .collect(Collectors.toMap(
                        payee -> payee.prolific().participant(),
                        payee -> payee,
                        (one, other) -> new Payee(
                                one.prolific(),
                                one.rounds() + other.rounds(),
                                Stream.concat(one.players().stream(), other.players().stream())
                                        .toList()),
                        TreeMap::new))
                .values());
    }

    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM participant WHERE player_id = ?", playerId);
    }

    private static Optional<Enrolment.Prolific> prolific(ResultSet row) throws SQLException {
        String participant = row.getString("prolific_pid");
        return participant == null
                ? Optional.empty()
                : Optional.of(new Enrolment.Prolific(
                        participant, row.getString("prolific_study"), row.getString("prolific_session")));
    }
}
