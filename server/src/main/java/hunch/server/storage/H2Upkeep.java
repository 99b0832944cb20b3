package hunch.server.storage;

import java.sql.SQLException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.jdbi.v3.core.Handle;

/** What H2 leaves undone when it writes each commit at once. */
final class H2Upkeep {
    private static final long COMPACT_EVERY_NANOS = 500_000_000;
    private static final int LEAST_PERCENT_LIVE = 60;
    private static final int MOST_BYTES_MOVED = 2 << 20;

    private long compactedAtNanos = System.nanoTime();

    synchronized void afterCommit(Handle handle) {
        // H2 has no housekeeping thread in this mode, so each commit's chunk would stay for the sake of one live page.
        if (System.nanoTime() - compactedAtNanos > COMPACT_EVERY_NANOS) {
            compactedAtNanos = System.nanoTime();
            session(handle).getDatabase().getStore().getMvStore().compact(LEAST_PERCENT_LIVE, MOST_BYTES_MOVED);
        }
        // The commit left the data with the operating system.
        handle.execute("CHECKPOINT SYNC");
    }

    private static SessionLocal session(Handle handle) {
        try {
            return (SessionLocal)
                    handle.getConnection().unwrap(JdbcConnection.class).getSession();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
