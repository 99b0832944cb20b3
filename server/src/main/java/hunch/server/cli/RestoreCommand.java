package hunch.server.cli;

import hunch.server.DataFolder;
import hunch.server.storage.Backup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Fills a new data folder, or an empty PostgreSQL database, from a backup of either kind.",
        footer = "%nExample:%n  hunch restore monday.backup --data restored")
final class RestoreCommand extends Subcommand {
    private record Restored(long rows) {}

    @Parameters(paramLabel = "FILE", description = "What hunch backup wrote.")
    Path path;

    @Mixin
    StoreOptions store;

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        require(Files.isRegularFile(path), path + ": no such file");
        try (var _ = DataFolder.claim(store.data)) {
            results.print(out(), List.of(new Restored(Backup.restore(path, store.location()))));
        }
    }
}
