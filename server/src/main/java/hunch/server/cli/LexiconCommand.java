package hunch.server.cli;

import hunch.analytics.English;
import hunch.analytics.association.Lexicon;
import hunch.analytics.summary.Summariser;
import hunch.analytics.teaching.Teaching;
import hunch.server.input.TextFile;
import hunch.server.insight.LexiconLine;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "lexicon",
        description = "Lists which way each opinion word goes for each feature, and why.",
        footer = "%nExample:%n  hunch lexicon reviews.csv")
final class LexiconCommand extends Subcommand {
    @Mixin
    FileOptions input;

    @Mixin
    MinerOptions method;

    @Mixin
    Results results;

    @Override
    void run() throws IOException {
        var file = input.rereadable();
        var lexicon = LexiconLine.of(method.association()
                .map(association -> Lexicon.grow(method.reviews(Texts.of(file)), association))
                .orElseGet(() -> withTheMinersHelp(file)));
        if (lexicon.isEmpty()) {
            err().println("No opinion word was found for any feature. Hunch reads English reviews.");
        }
        results.print(out(), lexicon);
    }

    private Lexicon withTheMinersHelp(TextFile file) {
        var mining = new FileMining(file);
        var english = English.load();
        var summariser = new Summariser(english.wordNet(), new Teaching(english.wordNet(), List.of()), 0);
        mining.run(
                method.miner(Texts.of(file)),
                progress("Mining"),
                mined -> mined.opinions().forEach(opinion -> summariser.add(mined.id(), mined.text(), opinion, false)));
        return summariser.summary().lexicon(english, Texts.of(file).sentences(english), List.of());
    }
}
