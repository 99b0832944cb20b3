package hunch.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.analytics.English;
import hunch.analytics.summary.Summariser;
import hunch.analytics.teaching.Teaching;
import hunch.analytics.text.WordNet;
import hunch.server.annotation.MarkedOpinion;
import hunch.server.insight.Report;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mine",
        description = "Finds each review's opinions: the feature, the words that judge it, and which way.",
        footer = "%nExample:%n  hunch mine reviews.csv --report reviews.html > opinions.jsonl")
final class MineCommand extends Subcommand {
    private record Line(String id, String text, List<MarkedOpinion> opinions) {}

    @Mixin
    FileOptions input;

    @Mixin
    MinerOptions method;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Also write the features, their opinions and the lexicon as one HTML file.")
    Optional<Path> report = Optional.empty();

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        var reportFile = report.isPresent()
                ? Optional.of(OutputFile.at(report.get(), input.path))
                : Optional.<OutputFile>empty();
        var file = input.rereadable();
        var mining = new FileMining(file);
        var loading = CompletableFuture.supplyAsync(WordNet::new);
        var miner = method.miner(Texts.of(file));
        var teaching = new Teaching(loading.join(), List.of());
        var summariser = new Summariser(loading.join(), teaching, report.isPresent() ? Report.MOST_EXCERPTS : 0);
        var marked = results.isForAPerson()
                ? Optional.of(new MarkedText(out(), isTerminal() && System.getenv("NO_COLOR") == null))
                : Optional.<MarkedText>empty();
        // Marked text that scrolls by is progress enough.
        mining.run(miner, marked.isPresent() && isTerminal() ? _ -> {} : progress("Mining"), mined -> {
            marked.ifPresentOrElse(
                    text -> text.print(mined), () -> out().print(Json.write(line(mined, teaching)) + "\n"));
            if (marked.isPresent() || report.isPresent()) {
                mined.opinions().forEach(opinion -> summariser.add(mined.id(), mined.text(), opinion, false));
            }
        });
        var summary = summariser.summary();
        marked.ifPresent(text -> text.print(summary));
        if (reportFile.isPresent()) {
            var english = English.load();
            var lexicon = summary.lexicon(english, Texts.of(file).sentences(english), List.of());
            reportFile
                    .get()
                    .write(Report.of(
                                    String.valueOf(input.path.getFileName()), mining.rows(), summary, lexicon, teaching)
                            .html()
                            .getBytes(UTF_8));
        }
    }

    private static Line line(FileMining.Mined mined, Teaching teaching) {
        return new Line(
                mined.id(),
                mined.text(),
                mined.opinions().stream()
                        .map(opinion -> MarkedOpinion.of(opinion, mined.text(), teaching))
                        .toList());
    }
}
