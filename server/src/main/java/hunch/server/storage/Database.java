package hunch.server.storage;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import hunch.server.platform.Rejection;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** H2 in a folder or PostgreSQL at a URL, migrated and pooled. Every method blocks. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 12;

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Consumer<Handle> afterCommit;

    private Database(String url, Consumer<Handle> afterCommit) {
        var config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(5_000);
        try {
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw Rejection.badInput("cannot open the database: "
                    + String.valueOf(requireNonNull(e.getCause()).getMessage())
                            .lines()
                            .findFirst()
                            .orElse(""));
        }
        this.afterCommit = afterCommit;
        jdbi = Jdbi.create(pool);
        Flyway.configure().dataSource(pool).load().migrate();
    }

    public static Database embedded(Path folder) {
        String file = folder.toAbsolutePath().resolve("hunch").toString();
        if (file.contains(";")) {
            throw Rejection.badInput("the data folder's path cannot hold a semicolon: " + folder);
        }
        // Without retry:, an interrupt closes the store. The server closes it itself, after the last write.
        return new Database(
                "jdbc:h2:retry:" + file
                        + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0",
                new H2Upkeep()::afterCommit);
    }

    public static Database postgres(String url) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw Rejection.badInput(
                    "--database takes a URL like jdbc:postgresql://HOST/NAME?user=USER&password=PASSWORD");
        }
        return new Database(url, _ -> {});
    }

    public <T> T read(Function<Handle, T> query) {
        return jdbi.withHandle(query::apply);
    }

    /** Runs a transaction, and returns once it is on disk. */
    public <T> T write(Function<Handle, T> transaction) {
        return jdbi.withHandle(handle -> {
            T result = handle.inTransaction(transaction::apply);
            afterCommit.accept(handle);
            return result;
        });
    }

    @Override
    public void close() {
        pool.close();
    }
}
