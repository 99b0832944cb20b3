package hunch.server.storage;

import hunch.server.platform.Rejection;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** How H2 is opened, and what it leaves undone when it writes each commit at once. */
final class H2Upkeep {
    private static final long COMPACT_EVERY_NANOS = 500_000_000;
    private static final int LEAST_PERCENT_LIVE = 60;
    private static final int MOST_BYTES_MOVED = 2 << 20;

    private static final long CACHE_KIBIBYTES = Math.min(Runtime.getRuntime().maxMemory() / 16, 128 << 20) >> 10;

    private long compactedAtNanos = System.nanoTime();

    /**
     * Without retry:, an interrupt closes the store. The server closes it itself, after the last write. Each commit is synced, so
     * its space need not be kept for the usual 45 seconds.
     */
    static String url(Path folder) {
        return "jdbc:h2:retry:" + fileIn(folder)
                + ";WRITE_DELAY=0;RETENTION_TIME=1000;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0;CACHE_SIZE="
                + CACHE_KIBIBYTES;
    }

    /** Looks into the database, if there is one, and changes no byte of it. */
    static void inspect(Path folder, Consumer<Handle> look) {
        if (folder.resolve("hunch.mv.db").toFile().length() > 0) {
            Jdbi.create("jdbc:h2:retry:" + fileIn(folder) + ";ACCESS_MODE_DATA=r;TRACE_LEVEL_FILE=0")
                    .useHandle(look::accept);
        }
    }

    synchronized void afterCommit(Handle handle) {
        // H2 has no housekeeping thread in this mode, so each commit's chunk would stay for the sake of one live page.
        if (System.nanoTime() - compactedAtNanos > COMPACT_EVERY_NANOS) {
            compactedAtNanos = System.nanoTime();
            session(handle).getDatabase().getStore().getMvStore().compact(LEAST_PERCENT_LIVE, MOST_BYTES_MOVED);
        }
        // The commit left the data with the operating system.
        handle.execute("CHECKPOINT SYNC");
    }

    private static String fileIn(Path folder) {
        String file = folder.toAbsolutePath().resolve("hunch").toString();
        if (file.contains(";")) {
            throw Rejection.badInput("the data folder's path cannot hold a semicolon: " + folder);
        }
        return file;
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
