package hunch.server.account;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import hunch.server.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** Accounts and credentials in the database. Every method blocks. */
public final class Accounts {
    static final Duration SESSION_LIFE = Duration.ofDays(30);

    private static final int SHORTEST_PASSWORD = 10;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} .@_-]{0,63}");
    /** The least that OWASP advises for Argon2id: 19 MiB and two passes. */
    private static final Argon2Function HASHING = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);

    public enum Kind {
        /** For programs, as a bearer. It does not expire. */
        TOKEN,
        /** For browsers, as a cookie. */
        SESSION,
        /** The one-time link that gives the operator's account its name and password. */
        SETUP
    }

    private record Login(long id, String passwordHash) {}

    private final Database database;

    public Accounts(Database database) {
        this.database = database;
    }

    /** The first operator. The account is there from the first start, to own things, before anyone can sign in to it. */
    public Account firstOperator() {
        return database.write(handle -> handle.select("SELECT * FROM account WHERE operator ORDER BY id LIMIT 1")
                .map((row, context) -> account(row))
                .findOne()
                .orElseGet(() -> {
                    var operator = new Account(Ids.next(), "operator", true);
                    handle.execute(
                            "INSERT INTO account (id, name, operator) VALUES (?, ?, TRUE)",
                            operator.id(),
                            operator.name());
                    return operator;
                }));
    }

    /** A new set-up code, which replaces any earlier one, unless the account has been set up. */
    public Optional<String> setupCode(Account account) {
        return database.write(handle -> {
            handle.execute("DELETE FROM credential WHERE kind = 'SETUP' AND account_id = ?", account.id());
            boolean unclaimed = handle.select("SELECT password_hash IS NULL FROM account WHERE id = ?", account.id())
                    .mapTo(Boolean.class)
                    .one();
            return unclaimed ? Optional.of(issue(handle, account.id(), Kind.SETUP)) : Optional.empty();
        });
    }

    public String createToken(Account account) {
        return database.write(handle -> issue(handle, account.id(), Kind.TOKEN));
    }

    public Optional<Account> find(Kind kind, String secret) {
        return database.read(handle -> handle.select("""
                        SELECT account.* FROM credential JOIN account ON account.id = account_id
                        WHERE secret_hash = ? AND kind = ? AND expires_at > ?""", Secrets.hash(secret), kind.name(), System.currentTimeMillis())
                .map((row, context) -> account(row))
                .findOne());
    }

    /** Uses up the code, and returns a session. */
    String setUp(String code, String name, String password) {
        var used = new Rejection(
                403,
                "bad-setup-link",
                "This link has been used or replaced. Sign in, or use the one that the server printed last.");
        var account = find(Kind.SETUP, code).orElseThrow(() -> used);
        if (!NAME.matcher(name.strip()).matches()) {
            throw Rejection.badInput("A name has 1 to 64 letters, digits, spaces or . @ _ -");
        }
        if (password.length() < SHORTEST_PASSWORD) {
            throw Rejection.badInput("A password needs at least " + SHORTEST_PASSWORD + " characters.");
        }
        String hash = hash(password);
        return database.write(handle -> {
            if (revoke(handle, code) == 0) {
                throw used;
            }
            handle.execute(
                    "UPDATE account SET name = ?, password_hash = ? WHERE id = ?", name.strip(), hash, account.id());
            return issue(handle, account.id(), Kind.SESSION);
        });
    }

    /** Returns a session. */
    String signIn(String name, String password) {
        var login = Optional.of(name.strip())
                .filter(NAME.asMatchPredicate())
                .flatMap(valid -> database.read(handle -> handle.select(
                                "SELECT id, password_hash FROM account WHERE LOWER(name) = LOWER(?) AND password_hash IS NOT NULL",
                                valid)
                        .map((row, context) -> new Login(row.getLong(1), row.getString(2)))
                        .findFirst()));
        if (login.isEmpty()) {
            // An unknown name takes as long as a wrong password.
            hash(password);
        }
        long id = login.filter(known -> Password.check(password, known.passwordHash())
                        .with(Argon2Function.getInstanceFromHash(known.passwordHash())))
                .orElseThrow(() -> new Rejection(401, "bad-login", "That name and password do not match."))
                .id();
        return database.write(handle -> issue(handle, id, Kind.SESSION));
    }

    boolean signOut(String session) {
        return database.write(handle -> revoke(handle, session)) > 0;
    }

    private static String hash(String password) {
        return Password.hash(password).addRandomSalt(16).with(HASHING).getResult();
    }

    private static int revoke(Handle handle, String secret) {
        return handle.execute("DELETE FROM credential WHERE secret_hash = ?", Secrets.hash(secret));
    }

    private static String issue(Handle handle, long accountId, Kind kind) {
        String secret = Secrets.create();
        long expiresAt = kind == Kind.SESSION ? System.currentTimeMillis() + SESSION_LIFE.toMillis() : Long.MAX_VALUE;
        handle.execute(
                "INSERT INTO credential (secret_hash, account_id, kind, expires_at) VALUES (?, ?, ?, ?)",
                Secrets.hash(secret),
                accountId,
                kind.name(),
                expiresAt);
        return secret;
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(row.getLong("id"), row.getString("name"), row.getBoolean("operator"));
    }
}
