package hunch.server.study;

import hunch.server.account.Account;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** The SQL of studies. */
public final class Studies {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,63}");
    private static final Pattern CODE = Pattern.compile("[0-9a-f]{1,32}");
    private static final String OPEN_TO =
            "owner_id IS NOT NULL AND (owner_id = ? OR id IN (SELECT study_id FROM study_member WHERE account_id = ?) OR ?)";

    private Studies() {}

    /** Someone else's study is as absent as one that was never made. */
    public static Study named(Handle handle, String name, Account account) {
        return find(handle, name, account)
                .orElseThrow(() -> new Rejection(404, "no-such-study", "There is no study \"" + name + "\"."));
    }

    public static Optional<Study> find(Handle handle, String name, Account account) {
        checkName(name);
        return select(handle, "name = ? AND " + OPEN_TO, name, account.id(), account.id(), account.operator()).stream()
                .findFirst();
    }

    public static Study withCode(Handle handle, String code) {
        return Optional.of(code)
                .filter(CODE.asMatchPredicate())
                .flatMap(valid -> select(handle, "code = ? AND owner_id IS NOT NULL", valid).stream()
                        .findFirst())
                .orElseThrow(() -> new Rejection(404, "no-such-study", "This link leads to no study."));
    }

    public static Study withId(Handle handle, long id) {
        return select(handle, "id = ?", id).getFirst();
    }

    public static List<Long> ids(Handle handle) {
        return select(handle, "owner_id IS NOT NULL").stream().map(Study::id).toList();
    }

    public static void checkName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw Rejection.badInput(
                    "A study's name starts with a letter or digit, and has up to 64 of those, spaces or . _ -");
        }
    }

    static List<Study> listed(Handle handle) {
        return select(handle, "listed").stream()
                .sorted(Comparator.comparing(Study::kind))
                .toList();
    }

    static List<Study> openTo(Handle handle, Account account) {
        return select(handle, OPEN_TO, account.id(), account.id(), account.operator());
    }

    public static Study create(
            Handle handle,
            String name,
            String title,
            Study.Material kind,
            Account owner,
            boolean listed,
            boolean rehearsal) {
        if (!select(handle, "name = ?", name).isEmpty()) {
            throw new Rejection(409, "name-taken", "Someone else has a study called \"" + name + "\".");
        }
        long id = Ids.next();
        handle.execute(
                "INSERT INTO study (id, name, title, code, kind, owner_id, listed, rehearsal) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                name,
                Settings.checkedTitle(title),
                Secrets.create(8),
                kind.name(),
                owner.id(),
                listed,
                rehearsal);
        return withId(handle, id);
    }

    public static Study createClass(Handle handle, boolean rehearsal, boolean relaxed) {
        long id = Ids.next();
        // No researcher's study can have a name with a colon.
        handle.execute(
                "INSERT INTO study (id, name, title, code, kind, listed, rehearsal, relaxed) VALUES (?, ?, 'Word list', ?, 'FEATURES', FALSE, ?, ?)",
                id,
                "class:" + id,
                Secrets.create(8),
                rehearsal,
                relaxed);
        return withId(handle, id);
    }

    /** With all that play in a room can have stored for it. */
    public static void deleteClass(Handle handle, long id) {
        handle.execute("DELETE FROM vote WHERE problem_id IN (SELECT id FROM problem WHERE study_id = ?)", id);
        // Ids rise with time, so this reads only the matches since the class opened.
        handle.execute("DELETE FROM game_match WHERE id >= ? AND study_id = ?", id, id);
        List.of(
                        "segment",
                        "asked",
                        "report",
                        "complaint",
                        "participant",
                        "problem",
                        "play_total",
                        "visitor",
                        "study_owner")
                .forEach(table -> handle.execute("DELETE FROM " + table + " WHERE study_id = ?", id));
        handle.execute("DELETE FROM study WHERE id = ?", id);
    }

    public static Optional<Long> idOfCode(Handle handle, String code) {
        return select(handle, "code = ?", code.replace("\0", "")).stream()
                .map(Study::id)
                .findFirst();
    }

    /** Those that a stop left behind. */
    public static void deleteClassesWithNoRoom(Handle handle, long beforeId) {
        select(handle, "owner_id IS NULL AND id NOT IN (SELECT study_id FROM room) AND id < ?", beforeId)
                .forEach(study -> deleteClass(handle, study.id()));
    }

    static Study change(Handle handle, Study study, Settings settings) {
        handle.execute(
                "UPDATE study SET title = ?, listed = ?, relaxed = ?, rooms_count = ?, consent = ?, prolific_code = ?, prolific_rounds = ? WHERE id = ?",
                settings.title(),
                settings.listed(),
                settings.relaxed(),
                settings.roomsCount(),
                settings.consent(),
                settings.prolificCode(),
                settings.prolificRounds(),
                study.id());
        return withId(handle, study.id());
    }

    static void share(Handle handle, Study study, Account account, boolean shared) {
        handle.execute("DELETE FROM study_member WHERE study_id = ? AND account_id = ?", study.id(), account.id());
        if (shared && account.id() != study.ownerId()) {
            handle.execute("INSERT INTO study_member (study_id, account_id) VALUES (?, ?)", study.id(), account.id());
        }
    }

    static String ownerName(Handle handle, Study study) {
        return handle.select("SELECT name FROM account WHERE id = ?", study.ownerId())
                .mapTo(String.class)
                .one();
    }

    static List<String> memberNames(Handle handle, Study study) {
        return handle.select(
                        "SELECT name FROM account JOIN study_member ON account_id = id WHERE study_id = ? ORDER BY name",
                        study.id())
                .mapTo(String.class)
                .list();
    }

    /** False if the study has had this file before. */
    public static boolean noteImport(Handle handle, Study study, String digest) {
        boolean known = handle.select(
                        "SELECT 1 FROM imported_file WHERE study_id = ? AND digest = ?", study.id(), digest)
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
        return !known
                && handle.execute("INSERT INTO imported_file (study_id, digest) VALUES (?, ?)", study.id(), digest) > 0;
    }

    private static List<Study> select(Handle handle, String condition, Object... values) {
        return handle.select("SELECT * FROM study WHERE " + condition + " ORDER BY id DESC", values)
                .map((row, _) -> new Study(
                        row.getLong("id"),
                        row.getString("name"),
                        row.getString("code"),
                        row.getLong("owner_id"),
                        Study.Material.valueOf(row.getString("kind")),
                        row.getBoolean("rehearsal"),
                        new Settings(
                                row.getString("title"),
                                row.getBoolean("listed"),
                                row.getBoolean("relaxed"),
                                row.getBoolean("rooms_count"),
                                row.getString("consent"),
                                row.getString("prolific_code"),
                                row.getInt("prolific_rounds"))))
                .list();
    }
}
