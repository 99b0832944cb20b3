package hunch.server.challenge;

import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/**
 * A day's challenge or a competition, and their SQL. It is open on both of its dates, which are UTC's.
 *
 * @param key its date, or a competition's id
 * @param puzzles empty until someone plays it, so that they have the latest hints
 */
record Challenge(
        long studyId, String key, String title, LocalDate opens, LocalDate closes, int features, List<Puzzle> puzzles) {
    private static final int DAILY_FEATURES = 5;
    private static final Pattern KEY = Pattern.compile("[0-9a-z-]{1,20}");

    static Challenge daily(long studyId, LocalDate day) {
        return new Challenge(studyId, day.toString(), "Daily challenge", day, day, DAILY_FEATURES, List.of());
    }

    /** The key "today" stands for today's date. */
    static Challenge named(Handle handle, long studyId, String key, LocalDate today) {
        var daily = daily(studyId, today);
        String wanted = key.equals("today") ? daily.key : key;
        return Optional.of(wanted)
                .filter(KEY.asMatchPredicate())
                .flatMap(valid -> select(handle, "study_id = ? AND name = ?", studyId, valid).stream()
                        .findFirst())
                .or(() -> Optional.of(daily).filter(_ -> wanted.equals(daily.key)))
                .orElseThrow(() -> new Rejection(404, "no-such-challenge", "This link leads to no challenge."));
    }

    static List<Challenge> all(Handle handle, long studyId) {
        return select(handle, "study_id = ?", studyId);
    }

    /** Latest first. */
    static List<Challenge> competitions(Handle handle, long studyId) {
        return select(handle, "study_id = ? AND NOT daily ORDER BY opens DESC, name", studyId);
    }

    static List<Challenge> dailiesSince(Handle handle, long studyId, LocalDate day) {
        return select(handle, "study_id = ? AND daily AND opens >= ?", studyId, day.toEpochDay());
    }

    boolean isDaily() {
        return key.equals(opens.toString());
    }

    boolean isOpen(LocalDate today) {
        return !today.isBefore(opens) && !today.isAfter(closes);
    }

    /** Someone who starts a day's challenge just before midnight can still finish it. */
    boolean canBeFinished(LocalDate today) {
        return isOpen(today) || (isDaily() && isOpen(today.minusDays(1)));
    }

    /** Stores these puzzles, unless others were stored first, and returns the challenge with those that hold. */
    Challenge fix(Handle handle, List<Puzzle> drawn) {
        if (select(handle, "study_id = ? AND name = ?", studyId, key).isEmpty()) {
            insert(handle);
        }
        handle.execute(
                "UPDATE challenge SET puzzles = ?, features = ? WHERE study_id = ? AND name = ? AND puzzles = '[]'",
                Json.write(drawn),
                drawn.size(),
                studyId,
                key);
        return named(handle, studyId, key, opens);
    }

    void rewrite(Handle handle, List<Puzzle> changed) {
        handle.execute(
                "UPDATE challenge SET puzzles = ? WHERE study_id = ? AND name = ?", Json.write(changed), studyId, key);
    }

    void insert(Handle handle) {
        handle.execute(
                "INSERT INTO challenge (study_id, name, daily, title, opens, closes, features, puzzles) VALUES (?, ?, ?, ?, ?, ?, ?, '[]')",
                studyId,
                key,
                isDaily(),
                title,
                opens.toEpochDay(),
                closes.toEpochDay(),
                features);
    }

    void delete(Handle handle) {
        handle.execute("DELETE FROM attempt WHERE study_id = ? AND challenge = ?", studyId, key);
        handle.execute("DELETE FROM challenge WHERE study_id = ? AND name = ?", studyId, key);
    }

    private static List<Challenge> select(Handle handle, String condition, Object... values) {
        return handle.select("SELECT * FROM challenge WHERE " + condition, values)
                .map((row, _) -> new Challenge(
                        row.getLong("study_id"),
                        row.getString("name"),
                        row.getString("title"),
                        LocalDate.ofEpochDay(row.getLong("opens")),
                        LocalDate.ofEpochDay(row.getLong("closes")),
                        row.getInt("features"),
                        Json.readList(row.getString("puzzles"), Puzzle.class)))
                .list();
    }
}
