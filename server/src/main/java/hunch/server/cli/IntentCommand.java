package hunch.server.cli;

import picocli.CommandLine.Command;

@Command(
        name = "intent",
        description = "Finds the posts whose writers want to buy something.",
        footer = "%nExample:%n  hunch intent score posts.csv",
        subcommands = {IntentScoreCommand.class, IntentTrainCommand.class, IntentEvaluateCommand.class})
final class IntentCommand {}
