package hunch.server.study;

import hunch.server.account.Account;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** The SQL of studies. */
public final class Studies {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,63}");
    private static final Pattern CODE = Pattern.compile("[0-9a-f]{1,32}");

    private Studies() {}

    /** Someone else's study is as absent as one that was never made. */
    public static Study named(Handle handle, String name, Account account) {
        return find(handle, name)
                .filter(study -> study.isOpenTo(account))
                .orElseThrow(() -> new Rejection(404, "no-such-study", "There is no study \"" + name + "\"."));
    }

    public static Study withCode(Handle handle, String code) {
        return Optional.of(code)
                .filter(CODE.asMatchPredicate())
                .flatMap(valid -> select(handle, "code = ?", valid).stream().findFirst())
                .orElseThrow(() -> new Rejection(404, "no-such-study", "This link leads to no study."));
    }

    public static Study withId(Handle handle, long id) {
        return select(handle, "id = ?", id).get(0);
    }

    public static List<Long> ids(Handle handle) {
        return select(handle, "TRUE").stream().map(Study::id).toList();
    }

    public static void checkName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw Rejection.badInput(
                    "A study's name starts with a letter or digit, and has up to 64 of those, spaces or . _ -");
        }
    }

    static Optional<Study> find(Handle handle, String name) {
        checkName(name);
        return select(handle, "name = ?", name).stream().findFirst();
    }

    static List<Study> listed(Handle handle) {
        return select(handle, "listed");
    }

    static List<Study> openTo(Handle handle, Account account) {
        return select(handle, "TRUE").stream()
                .filter(study -> study.isOpenTo(account))
                .toList();
    }

    static Study create(Handle handle, String name, String title, Account owner, boolean rehearsal) {
        var study = new Study(Ids.next(), name, title, Secrets.create(8), owner.id(), false, rehearsal);
        handle.execute(
                "INSERT INTO study (id, name, title, code, owner_id, listed, rehearsal) VALUES (?, ?, ?, ?, ?, FALSE, ?)",
                study.id(),
                name,
                title,
                study.code(),
                owner.id(),
                rehearsal);
        return study;
    }

    static Study setListed(Handle handle, Study study, boolean listed) {
        handle.execute("UPDATE study SET listed = ? WHERE id = ?", listed, study.id());
        return withId(handle, study.id());
    }

    /** False if the study has had this file before. */
    static boolean noteImport(Handle handle, Study study, String digest) {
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
                .map((row, context) -> new Study(
                        row.getLong("id"),
                        row.getString("name"),
                        row.getString("title"),
                        row.getString("code"),
                        row.getLong("owner_id"),
                        row.getBoolean("listed"),
                        row.getBoolean("rehearsal")))
                .list();
    }
}
