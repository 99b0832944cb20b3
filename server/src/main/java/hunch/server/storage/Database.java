package hunch.server.storage;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** H2 in a folder or PostgreSQL at a URL, migrated and pooled. Every method blocks. */
public final class Database implements AutoCloseable {
    /** One for each thread that may want one. */
    private static final int CONNECTIONS = 24;

    private static final int SILENCE_MILLIS = 30_000;
    private static final long START_LOCK = 0x48756e6368L;
    private static final long SERVER_LOCK = START_LOCK + 1;

    /** Where a database is. With no URL, it is H2 in the folder. */
    public record Location(Path folder, Optional<String> url) {}

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final boolean embedded;
    private final Consumer<Handle> afterCommit;
    private final long id = Ids.next();

    private Database(Location location, int version) {
        embedded = location.url().isEmpty();
        afterCommit = embedded ? new H2Upkeep()::afterCommit : _ -> {};
        var config = new HikariConfig();
        config.setJdbcUrl(
                embedded
                        ? H2Upkeep.url(location.folder())
                        : checked(location.url().orElseThrow()));
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(5_000);
        if (!embedded) {
            config.addDataSourceProperty("ApplicationName", nameOf(id));
            config.addDataSourceProperty("tcpKeepAlive", "true");
            config.addDataSourceProperty("logServerErrorDetail", "false");
        }
        try {
            if (embedded) {
                H2Upkeep.inspect(location.folder(), Schema::refuseIfNewer);
            }
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException | ConnectionException e) {
            throw Rejection.badInput("cannot open the database: "
                    + String.valueOf(requireNonNull(e.getCause()).getMessage())
                            .lines()
                            .findFirst()
                            .orElse(""));
        }
        jdbi = Jdbi.create(pool);
        // Otherwise a failure's message, and so the log, has the statement's values.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        try {
            jdbi.useHandle(Schema::refuseIfNewer);
            Schema.migrate(pool, version);
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    public static Database at(Location location) {
        return new Database(location, Schema.latest());
    }

    /** With the tables of an earlier version. */
    static Database at(Location location, int version) {
        return new Database(location, version);
    }

    /** What PostgreSQL calls the connections of the pool with this id. */
    public static String nameOf(long id) {
        return "hunch " + Ids.text(id);
    }

    /** Without this, a connection whose network has vanished waits for a quarter of an hour. It lasts while the handle is open. */
    public static void giveUpOnSilence(Handle handle) {
        try {
            handle.getConnection().setNetworkTimeout(Runnable::run, SILENCE_MILLIS);
        } catch (SQLException e) {
            throw new ConnectionException(e);
        }
    }

    /** New at each opening. */
    public long id() {
        return id;
    }

    public <T> T read(Function<Handle, T> query) {
        return jdbi.withHandle(query::apply);
    }

    /** Runs a transaction, and returns once it is on disk. */
    public <T> T write(Function<Handle, T> transaction) {
        try {
            return jdbi.withHandle(handle -> {
                T result = handle.inTransaction(transaction::apply);
                afterCommit.accept(handle);
                return result;
            });
        } catch (RuntimeException e) {
            if (embedded && Rejection.isAnOutage(e)) {
                // H2 closes its file once a write to it fails, and opens it again only for a new connection.
                pool.getHikariPoolMXBean().softEvictConnections();
            }
            throw e;
        }
    }

    /** All the queries see the tables as they were at one moment, and their rows come as they are read. */
    <T> T readSnapshot(Function<Handle, T> queries) {
        return jdbi.withHandle(handle -> handle.inTransaction(snapshot -> {
            snapshot.execute(
                    embedded
                            ? "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT"
                            : "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
            try {
                return queries.apply(snapshot);
            } finally {
                if (embedded) {
                    snapshot.execute("SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL READ COMMITTED");
                }
            }
        }));
    }

    /**
     * Keeps other servers off PostgreSQL until it is closed, or lets in only those that share it too. H2 has its folder's lock. If the
     * connection is lost, so is the claim, and it is the matches' epochs that keep two servers from writing one.
     */
    public AutoCloseable claim(boolean shared) {
        if (embedded) {
            return () -> {};
        }
        var handle = jdbi.open();
        // So that a machine that vanishes loses its claim within half a minute.
        handle.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3");
        if (!handle.select("SELECT pg_try_advisory_lock" + (shared ? "_shared" : "") + "(?)", SERVER_LOCK)
                .mapTo(Boolean.class)
                .one()) {
            handle.close();
            throw Rejection.badInput("another server is using this database; stop it, or run both as a cluster");
        }
        return handle;
    }

    /** Servers that start together on one database take turns at this. */
    public <T> T inTurn(Supplier<T> work) {
        return embedded
                ? work.get()
                : write(handle -> {
                    handle.execute("SELECT pg_advisory_xact_lock(?)", START_LOCK);
                    return work.get();
                });
    }

    @Override
    public void close() {
        pool.close();
    }

    private static String checked(String url) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw Rejection.badInput(
                    "--database takes a URL like jdbc:postgresql://HOST/NAME?user=USER&password=PASSWORD");
        }
        return url;
    }
}
