package hunch.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.server.platform.Rejection;
import java.io.IOException;
import java.io.InputStreamReader;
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
    @Option(names = "--study", required = true, paramLabel = "NAME", description = "The study's name.")
    String study;

    @Option(
            names = "--game",
            paramLabel = "G",
            description = "opinion-match or feature-guess. The default is the first; for segments, both.")
    Optional<String> game = Optional.empty();

    @Option(
            names = "--what",
            paramLabel = "W",
            description = "answers (the default), votes, segments, or mined for the whole study as its miner reads it.")
    Optional<String> what = Optional.empty();

    @Option(names = "--format", paramLabel = "F", description = "jsonl (the default) or csv.")
    Optional<String> format = Optional.empty();

    @Option(
            names = "--tau",
            paramLabel = "N",
            description = "Accept an answer with this much support. The default is 3 for a passage and 2 for a hint.")
    Optional<Integer> tau = Optional.empty();

    @Mixin
    ServerOptions server;

    @Override
    void run() throws IOException, InterruptedException {
        var body = server.api().get(study, "/export", Map.of("game", game, "what", what, "format", format, "tau", tau));
        try (var text = new InputStreamReader(body, UTF_8)) {
            text.transferTo(out());
        } catch (IOException e) {
            throw new Rejection(502, "broken-download", "the download broke off, so the export is not whole");
        }
    }
}
