package hunch.server.account;

import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import hunch.server.storage.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Tokens, sessions and set-up codes in the database. Every method blocks. */
public record Credentials(Database database) {
    private static final int MOST_TOKENS = 100;

    public enum Kind {
        /** For programs, as a bearer. */
        TOKEN(36_500),
        /** For browsers, as a cookie. */
        SESSION(30),
        /** The one-time link that gives an account its name and password. */
        SETUP(7);

        private final int days;

        Kind(int days) {
            this.days = days;
        }

        Duration life() {
            return Duration.ofDays(days);
        }
    }

    public record Token(String id, String label, String created) {}

    public Optional<Account> find(Kind kind, String secret) {
        return database.read(handle -> handle.select("""
                SELECT account.* FROM credential JOIN account ON account.id = account_id
                WHERE secret_hash = ? AND kind = ? AND expires_at > ?""", Secrets.hash(secret), kind.name(), System.currentTimeMillis())
                .map(Accounts::account)
                .findOne());
    }

    /** Returns its secret. */
    public String createToken(Account account, String label) {
        if (!label.strip().matches("\\P{Cc}{1,64}")) {
            throw Rejection.badInput("A token's label is one line of 1 to 64 characters.");
        }
        if (tokens(account).size() >= MOST_TOKENS) {
            throw Rejection.badInput("The limit is " + MOST_TOKENS + " tokens for an account. Revoke one first.");
        }
        return database.write(handle -> issue(handle, account.id(), Kind.TOKEN, label.strip()));
    }

    List<Token> tokens(Account account) {
        return database.read(handle -> handle.select(
                        "SELECT id, label, created_at FROM credential WHERE account_id = ? AND kind = 'TOKEN' ORDER BY id",
                        account.id())
                .map((row, _) -> new Token(
                        Ids.text(row.getLong(1)),
                        row.getString(2),
                        Instant.ofEpochMilli(row.getLong(3)).toString()))
                .list());
    }

    int revokeToken(Account account, String id) {
        return Ids.parse(id)
                .map(number -> database.write(handle -> handle.execute(
                        "DELETE FROM credential WHERE id = ? AND account_id = ? AND kind = 'TOKEN'",
                        number,
                        account.id())))
                .filter(deleted -> deleted > 0)
                .orElseThrow(() -> new Rejection(404, "no-such-token", "You have no such token."));
    }

    static boolean revoke(Handle handle, String secret) {
        return handle.execute("DELETE FROM credential WHERE secret_hash = ?", Secrets.hash(secret)) > 0;
    }

    static String issue(Handle handle, long accountId, Kind kind, String label) {
        String secret = Secrets.create();
        long now = System.currentTimeMillis();
        handle.execute(
                "INSERT INTO credential (secret_hash, id, account_id, kind, label, created_at, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                Secrets.hash(secret),
                Ids.next(),
                accountId,
                kind.name(),
                label,
                now,
                now + kind.life().toMillis());
        return secret;
    }
}
