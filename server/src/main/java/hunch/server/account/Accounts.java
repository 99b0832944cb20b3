package hunch.server.account;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** Accounts and their passwords in the database. Every method blocks. */
public record Accounts(Database database) {
    private static final int SHORTEST_PASSWORD = 10;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} .@_-]{0,63}");
    /** The least that OWASP advises for Argon2id: 19 MiB and two passes. */
    private static final Argon2Function HASHING = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);

    /** An account is {@code active} while it has a password. */
    public record Researcher(String name, boolean operator, boolean active) {}

    private record Login(long id, String passwordHash) {}

    /** The first operator. The account is there from the first start, to own things, before anyone can sign in to it. */
    public Account firstOperator() {
        return database.write(handle -> handle.select("SELECT * FROM account WHERE operator ORDER BY id LIMIT 1")
                .map(Accounts::account)
                .findOne()
                .orElseGet(() -> create(handle, "operator", true)));
    }

    /** A new set-up code, which replaces any earlier one, unless the account has a password. */
    public Optional<String> setupCode(Account account) {
        return database.write(handle -> {
            handle.execute("DELETE FROM credential WHERE kind = 'SETUP' AND account_id = ?", account.id());
            boolean unclaimed = handle.select("SELECT password_hash IS NULL FROM account WHERE id = ?", account.id())
                    .mapTo(Boolean.class)
                    .one();
            return unclaimed
                    ? Optional.of(Credentials.issue(handle, account.id(), Credentials.Kind.SETUP, ""))
                    : Optional.empty();
        });
    }

    /** The old password works until the code is used. */
    String resetCode(Account account) {
        return database.write(handle -> {
            handle.execute("DELETE FROM credential WHERE kind = 'SETUP' AND account_id = ?", account.id());
            return Credentials.issue(handle, account.id(), Credentials.Kind.SETUP, "");
        });
    }

    public static Account named(Handle handle, String name) {
        return find(handle, name)
                .orElseThrow(
                        () -> new Rejection(404, "no-such-account", "There is no account \"" + name.strip() + "\"."));
    }

    /** Returns the set-up code of a new account, or of one that has no password. */
    String invite(String name) {
        var account =
                database.write(handle -> find(handle, name).orElseGet(() -> create(handle, checked(name), false)));
        return setupCode(account).orElseThrow(() -> taken(name));
    }

    /** Takes away a researcher's password, sessions and tokens. Their studies stay, and they can be invited again. */
    int lockOut(String name) {
        return database.write(handle -> {
            var account = named(handle, name);
            if (account.operator()) {
                throw new Rejection(403, "not-allowed", "An operator cannot be locked out.");
            }
            handle.execute("DELETE FROM credential WHERE account_id = ?", account.id());
            return handle.execute("UPDATE account SET password_hash = NULL WHERE id = ?", account.id());
        });
    }

    List<Researcher> all() {
        return database.read(
                handle -> handle.select("SELECT name, operator, password_hash IS NOT NULL FROM account ORDER BY id")
                        .map((row, _) -> new Researcher(row.getString(1), row.getBoolean(2), row.getBoolean(3)))
                        .list());
    }

    Account invited(String code) {
        return new Credentials(database).find(Credentials.Kind.SETUP, code).orElseThrow(Accounts::usedLink);
    }

    /** Uses up the code, and returns a session. */
    String setUp(String code, String name, String password) {
        var account = invited(code);
        String chosen = checked(name);
        if (password.length() < SHORTEST_PASSWORD) {
            throw Rejection.badInput("A password needs at least " + SHORTEST_PASSWORD + " characters.");
        }
        String hash = hash(password);
        return database.write(handle -> {
            if (!Credentials.revoke(handle, code)) {
                throw usedLink();
            }
            if (find(handle, chosen).filter(other -> other.id() != account.id()).isPresent()) {
                throw taken(chosen);
            }
            handle.execute("UPDATE account SET name = ?, password_hash = ? WHERE id = ?", chosen, hash, account.id());
            handle.execute("DELETE FROM credential WHERE kind = 'SESSION' AND account_id = ?", account.id());
            return Credentials.issue(handle, account.id(), Credentials.Kind.SESSION, "");
        });
    }

    /** Returns a session. */
    String signIn(String name, String password) {
        var login = database.read(handle -> find(handle, name)
                .flatMap(account -> handle.select(
                                "SELECT password_hash FROM account WHERE id = ? AND password_hash IS NOT NULL",
                                account.id())
                        .map((row, _) -> new Login(account.id(), row.getString(1)))
                        .findOne()));
        if (login.isEmpty()) {
            // An unknown name takes as long as a wrong password.
            hash(password);
        }
        long id = login.filter(known -> Password.check(password, known.passwordHash())
                        .with(Argon2Function.getInstanceFromHash(known.passwordHash())))
                .orElseThrow(() -> new Rejection(401, "bad-login", "That name and password do not match."))
                .id();
        return database.write(handle -> Credentials.issue(handle, id, Credentials.Kind.SESSION, ""));
    }

    boolean signOut(String session) {
        return database.write(handle -> Credentials.revoke(handle, session));
    }

    static Account account(ResultSet row, StatementContext context) throws SQLException {
        return new Account(row.getLong("id"), row.getString("name"), row.getBoolean("operator"));
    }

    private static Optional<Account> find(Handle handle, String name) {
        return Optional.of(name.strip())
                .filter(NAME.asMatchPredicate())
                .flatMap(valid -> handle.select("SELECT * FROM account WHERE LOWER(name) = LOWER(?)", valid)
                        .map(Accounts::account)
                        .findFirst());
    }

    private static Account create(Handle handle, String name, boolean operator) {
        var account = new Account(Ids.next(), name, operator);
        handle.execute("INSERT INTO account (id, name, operator) VALUES (?, ?, ?)", account.id(), name, operator);
        return account;
    }

    private static String checked(String name) {
        if (!NAME.matcher(name.strip()).matches()) {
            throw Rejection.badInput("A name has 1 to 64 letters, digits, spaces or . @ _ -");
        }
        return name.strip();
    }

    private static Rejection taken(String name) {
        return new Rejection(409, "name-taken", "There is already an account called \"" + name.strip() + "\".");
    }

    private static Rejection usedLink() {
        return new Rejection(
                403,
                "bad-setup-link",
                "This link has been used, replaced or has expired. Sign in, or ask for a new one.");
    }

    private static String hash(String password) {
        return Password.hash(password).addRandomSalt(16).with(HASHING).getResult();
    }
}
