package hunch.server.testing;

import java.util.Optional;

/** The two databases that the storage tests run on. */
public enum Storage {
    H2,
    POSTGRESQL;

    /** What a server's settings take for a new, empty database. */
    public Optional<String> newUrl() {
        return this == H2 ? Optional.empty() : Optional.of(Postgres.newDatabase());
    }
}
