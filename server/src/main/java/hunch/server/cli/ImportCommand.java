package hunch.server.cli;

import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.intake.Importer;
import hunch.server.intake.Upload;
import hunch.server.intake.Uploads;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.study.Study;
import hunch.server.study.StudyRoutes;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = "Creates or extends a study from a file. All of it goes in, or none.",
        footer = "%nExample:%n  hunch import reviews.csv --study cameras --title \"Camera reviews\"")
final class ImportCommand extends Subcommand {
    private static final long POLL_MILLIS = 50;

    private record Summary(String study, int rows, int passages, int gold, int features, String link) {}

    @Mixin
    FileOptions input;

    @Option(names = "--study", required = true, paramLabel = "NAME", description = "The study's name.")
    String study;

    @Option(
            names = "--title",
            paramLabel = "T",
            description = "What players see a new study called. The default is its name.")
    Optional<String> title = Optional.empty();

    @Option(
            names = "--kind",
            paramLabel = "K",
            description =
                    "What the file holds: reviews (the default), posts for BuyOrNot, bookmarks for TagTwins, or features, a list of words for FeatureGuess.")
    Optional<String> kind = Optional.empty();

    @Option(names = "--rehearsal", description = "Let simulated players into a new study. Its exports say so.")
    boolean rehearsal;

    @Option(
            names = "--gold",
            negatable = true,
            description =
                    "Whether the file's marks are the right answers. By default they are, unless they are the miner's or a rehearsal's plain annotated records.")
    Optional<Boolean> gold = Optional.empty();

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
        String path = Api.study(study);
        var imported = send(api);
        var overview = api.get(path, StudyRoutes.Overview.class);
        if (imported.rows() + imported.features() == 0) {
            err().println("The study already holds this file, so nothing was added.");
        }
        if (overview.kind() == Study.Material.BOOKMARKS && imported.passages() < imported.rows()) {
            err().println("Left out: " + (imported.rows() - imported.passages())
                    + " that the study has, or that are private, untitled, not web pages or unfit for strangers.");
        }
        overview.games().stream()
                .filter(game -> game.problems() == 0
                        && imported.rows() > 0
                        && overview.kind().isOfOpinions()
                        && Set.of(OpinionMatch.GAME.name(), FeatureGuess.NAME).contains(game.game()))
                .forEach(game -> err().println("These texts give " + game.game() + " nothing to play with yet."));
        results.print(
                out(),
                List.of(new Summary(
                        study,
                        imported.rows(),
                        imported.passages(),
                        imported.gold(),
                        imported.features(),
                        api.servers().getFirst() + "/#/s/" + overview.code())));
    }

    private Importer.Added send(Api api) throws IOException, InterruptedException {
        String upload = "/uploads/"
                + api.send(
                                "PUT",
                                "/uploads" + Api.query(Map.of("file", Optional.of(input.path))),
                                HttpRequest.BodyPublishers.ofFile(input.path),
                                Upload.UploadStatus.class)
                        .id();
        // Ctrl-C cancels the import on the server too.
        var discarded = new AtomicBoolean();
        Runnable discardOnce = () -> {
            if (!discarded.getAndSet(true)) {
                discard(api, upload);
            }
        };
        Runtime.getRuntime().addShutdownHook(new Thread(discardOnce));
        try {
            var order =
                    new Importer.Order(study, title, kind, Optional.of(rehearsal), gold, Optional.of(input.options()));
            var status = api.send(
                    "POST",
                    upload + "/import",
                    HttpRequest.BodyPublishers.ofString(Json.write(order)),
                    Upload.UploadStatus.class);
            var progress = progress("Importing");
            while (status.phase() == Upload.Phase.IMPORTING) {
                progress.accept(status.progress());
                Thread.sleep(POLL_MILLIS);
                status = api.get(upload, Upload.UploadStatus.class);
            }
            status.failure().ifPresent(failure -> {
                throw new Rejection(
                        failure.code().matches("server-error|busy") ? 500 : 400, failure.code(), failure.message());
            });
            return status.added().orElseThrow();
        } finally {
            discardOnce.run();
        }
    }

    /** If this fails, the server discards it in an hour. */
    private static void discard(Api api, String upload) {
        try {
            api.send("DELETE", upload, HttpRequest.BodyPublishers.noBody()).close();
        } catch (IOException | InterruptedException | Rejection e) {
            LoggerFactory.getLogger(ImportCommand.class).debug("The upload was not discarded", e);
        }
    }
}
