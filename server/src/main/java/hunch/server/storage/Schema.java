package hunch.server.storage;

import hunch.server.platform.Rejection;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Handle;

/** The migrations, and where a database stands among them. */
final class Schema {
    private static final String HISTORY = "flyway_schema_history";

    private Schema() {}

    /** The number of the newest migration. */
    static int latest() {
        return 1;
    }

    /** It only reads. */
    static void refuseIfNewer(Handle handle) {
        boolean migrated = handle.select(
                        "SELECT 1 FROM information_schema.tables WHERE table_name = ? AND table_schema = CURRENT_SCHEMA",
                        HISTORY)
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
        if (migrated) {
            refuseIfNewer(
                    "the database",
                    handle.select("SELECT COALESCE(MAX(CAST(\"version\" AS NUMERIC)), 0) FROM \"" + HISTORY + "\"")
                            .mapTo(Integer.class)
                            .one());
        }
    }

    static void refuseIfNewer(String what, int version) {
        if (version > latest()) {
            throw Rejection.badInput(what + " is from a newer version of Hunch (format " + version
                    + "; this one reads up to " + latest() + "), and was left as it is");
        }
    }

    static void migrate(DataSource database, int version) {
        try {
            Flyway.configure()
                    .dataSource(database)
                    .target(MigrationVersion.fromVersion(String.valueOf(version)))
                    .load()
                    .migrate();
        } catch (FlywayValidateException _) {
            throw Rejection.badInput(
                    "the database was made by a build of Hunch with other tables, and was left as it is");
        }
    }
}
