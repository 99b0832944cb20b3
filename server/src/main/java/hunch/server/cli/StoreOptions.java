package hunch.server.cli;

import hunch.server.storage.Database;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Where a server keeps its data. */
final class StoreOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where everything is kept. The default is " + ServerOptions.DEFAULT_FOLDER + ".")
    Path data = Path.of(ServerOptions.DEFAULT_FOLDER);

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description =
                    "PostgreSQL, in place of the embedded database. HUNCH_DATABASE does the same, and keeps a password out of sight.")
    Optional<String> database = Optional.empty();

    Database.Location location() {
        return new Database.Location(data, database.or(() -> Optional.ofNullable(System.getenv("HUNCH_DATABASE"))));
    }
}
