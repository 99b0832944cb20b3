package hunch.server.cli;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Saves all that a running server keeps, as of one moment. Play goes on meanwhile.",
        footer = "%nExample:%n  hunch backup monday.backup")
final class BackupCommand extends Subcommand {
    private record Saved(String file, long bytes) {}

    @Parameters(
            paramLabel = "FILE",
            description = "Where to write it. It holds all players' data, so only its owner can read it.")
    Path path;

    @Mixin
    ServerOptions server;

    @Mixin
    Results results;

    @Override
    void run() throws IOException, InterruptedException {
        OutputFile.at(path, server.data);
        var part = Files.createTempFile(path.toAbsolutePath().getParent(), ".hunch", ".part");
        try (var backup = server.api().send("GET", "/operations/backup", HttpRequest.BodyPublishers.noBody());
                var file = FileChannel.open(part, StandardOpenOption.WRITE)) {
            backup.transferTo(Channels.newOutputStream(file));
            file.force(true);
            Files.move(part, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
        results.print(out(), List.of(new Saved(path.toString(), Files.size(path))));
    }
}
