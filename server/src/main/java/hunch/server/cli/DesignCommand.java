package hunch.server.cli;

import hunch.engine.design.Guideline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "design",
        description = "Lists the kinds of game that fit what you want to collect (Chan 2009, Table 4.4).",
        footer = "%nExample:%n  hunch design --information subjective --players 2")
final class DesignCommand extends Subcommand {
    @Option(
            names = "--information",
            required = true,
            paramLabel = "KIND",
            description = "objective if different people would say it in the same words, or else subjective.")
    Guideline.Information information;

    @Option(names = "--players", required = true, paramLabel = "N", description = "How many play one match.")
    int players;

    @Option(names = "--output-pattern", description = "What you collect is how players react to each other's answers.")
    boolean outputPattern;

    @Option(
            names = "--checked-by",
            paramLabel = "WHAT",
            description =
                    "What a guess in a two-player inversion game is checked against: players (the default) or database.")
    Guideline.CheckedBy checkedBy = Guideline.CheckedBy.PLAYERS;

    @Mixin
    Results results;

    @Override
    void run() {
        require(players >= 1, "--players must be 1 or more");
        var designs = Guideline.designs(information, outputPattern, players, checkedBy);
        require(
                !designs.isEmpty(),
                "the guideline has no such game for one player; an output pattern needs two or more");
        results.print(out(), designs);
    }
}
