package hunch.server.cli;

import hunch.server.study.StudyRoutes;
import hunch.server.study.Uploads;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = "Creates or extends a study from a file. All of it goes in, or none.",
        footer = "%nExample:%n  hunch import reviews.csv --study cameras --title \"Camera reviews\"")
final class ImportCommand extends Subcommand {
    private record Summary(String study, int rows, int passages, int features, String link) {}

    @Mixin
    FileOptions input;

    @Option(names = "--study", required = true, paramLabel = "NAME", description = "The study's name.")
    String study;

    @Option(
            names = "--title",
            paramLabel = "T",
            description = "What players see a new study called. The default is its name.")
    Optional<String> title = Optional.empty();

    @Option(names = "--kind", paramLabel = "K", description = "What the file holds: reviews.")
    Optional<String> kind = Optional.empty();

    @Option(names = "--rehearsal", description = "Let simulated players into a new study. Its exports say so.")
    boolean rehearsal;

    @Mixin
    ServerOptions server;

    @Mixin
    Results results;

    @Override
    void run() throws IOException, InterruptedException {
        require(Files.exists(input.path), input.path + ": no such file");
        require(Files.isRegularFile(input.path), input.path + " is not an ordinary file");
        require(Files.isReadable(input.path), input.path + " cannot be read: permission denied");
        Uploads.checkSize(Files.size(input.path));
        var api = server.api();
        Map<String, Optional<?>> options = Map.of(
                "file",
                Optional.of(input.path),
                "format",
                input.format,
                "text-column",
                input.textColumn,
                "encoding",
                Optional.of(input.encoding),
                "title",
                title,
                "kind",
                kind,
                "rehearsal",
                Optional.of(rehearsal));
        var imported = Api.read(
                api.study("PUT", study, "/rows", options, HttpRequest.BodyPublishers.ofFile(input.path)),
                StudyRoutes.Imported.class);
        if (imported.rows() == 0) {
            err().println("The study already holds this file, so nothing was added.");
        }
        imported.study().games().stream()
                .filter(game -> game.problems() == 0)
                .forEach(game -> err().println("These texts give " + game.game() + " nothing to play with yet."));
        results.print(
                out(),
                List.of(new Summary(
                        study,
                        imported.rows(),
                        imported.passages(),
                        imported.features(),
                        api.servers().get(0) + "/#/s/" + imported.study().code())));
    }
}
