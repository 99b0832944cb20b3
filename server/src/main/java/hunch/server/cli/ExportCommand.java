package hunch.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.server.platform.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes a study's harvest, votes or segments.",
        footer = "%nExample:%n  hunch export --study cameras --format csv > harvest.csv")
final class ExportCommand extends Subcommand {
    private static final String NOTHING =
            "The study has nothing of that kind yet. For what its miner reads, use --what mined.";

    @Option(names = "--study", required = true, paramLabel = "NAME", description = "The study's name.")
    String study;

    @Option(
            names = "--game",
            paramLabel = "G",
            description =
                    "opinion-match, feature-guess, buy-or-not or tag-twins. By default the study's first; for segments, all.")
    Optional<String> game = Optional.empty();

    @Option(
            names = "--what",
            paramLabel = "W",
            description = "answers (the default), votes, segments, or mined for the whole study as its miner reads it.")
    Optional<String> what = Optional.empty();

    @Option(
            names = "--format",
            paramLabel = "F",
            description =
                    "jsonl (the default), csv, semeval, aste, label-studio, doccano, crowd-kit, or hugging-face with --out.")
    Optional<String> format = Optional.empty();

    @Option(
            names = "--tau",
            paramLabel = "N",
            description =
                    "Accept an answer with this much support. Without --confidence it is the plain count, in which cheaters count too.")
    Optional<Integer> tau = Optional.empty();

    @Option(
            names = "--confidence",
            paramLabel = "P",
            description = "The confidence that an answer needs, beside its support. The default is 0.9.")
    Optional<String> confidence = Optional.empty();

    @Option(names = "--settled", description = "Leave out the rows that are not settled.")
    boolean settled;

    @Option(names = "--out", paramLabel = "DIR", description = "For hugging-face: the folder to make.")
    Optional<Path> folder = Optional.empty();

    @Mixin
    ServerOptions server;

    @Override
    void run() throws IOException, InterruptedException {
        require(
                folder.isPresent()
                        == format.filter(name -> name.matches("(?i)hugging.?face"))
                                .isPresent(),
                "--format hugging-face and --out DIR go together");
        require(
                folder.filter(Files::exists)
                        .map(path -> path.toFile().list())
                        .map(names -> names.length == 0)
                        .orElseGet(() -> folder.filter(Files::exists).isEmpty()),
                "--out must be a new or empty folder");
        var body = server.api()
                .send(
                        "GET",
                        Api.study(study) + "/export"
                                + Api.query(Map.of(
                                        "game",
                                        game,
                                        "what",
                                        what,
                                        "format",
                                        format,
                                        "tau",
                                        tau,
                                        "confidence",
                                        confidence,
                                        "settled",
                                        Optional.of(settled))),
                        HttpRequest.BodyPublishers.noBody());
        if (folder.isPresent()) {
            unpack(body, folder.get());
            return;
        }
        try (var text = new InputStreamReader(body, UTF_8)) {
            if (text.transferTo(out()) == 0) {
                err().println(NOTHING);
            }
        } catch (IOException _) {
            throw broken();
        }
    }

    /** Nothing is put in the folder until all has come. */
    private static void unpack(InputStream body, Path folder) throws IOException {
        var zip = Files.createTempFile("hunch-export", ".zip");
        try {
            try (body) {
                Files.copy(body, zip, StandardCopyOption.REPLACE_EXISTING);
            } catch (IOException _) {
                throw broken();
            }
            try (var files = FileSystems.newFileSystem(zip)) {
                require(Files.size(files.getPath("data/train.jsonl")) > 0, NOTHING);
                Files.createDirectories(folder.resolve("data"));
                for (String name : List.of("data/train.jsonl", "README.md")) {
                    Files.copy(files.getPath(name), folder.resolve(name));
                }
            }
        } finally {
            Files.delete(zip);
        }
    }

    private static Rejection broken() {
        return new Rejection(502, "broken-download", "the download broke off, so the export is not whole");
    }
}
