package hunch.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.server.game.BlindRule;
import hunch.server.platform.Logs;
import hunch.server.platform.Rejection;
import hunch.server.web.Param;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point. It exits with 0 on success, 2 on bad usage or input, and 1 on anything else. */
@Command(
        name = "hunch",
        description = "Turns play into labelled opinion data.",
        footer = "%nExample:%n  hunch serve%n%nEvery command has --help.")
public final class Hunch {
    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ResetPasswordCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            SimulateCommand.class,
            MineCommand.class,
            FeaturesCommand.class,
            LexiconCommand.class,
            TrainCommand.class,
            EvaluateCommand.class,
            IntentCommand.class,
            RecommendCommand.class,
            AggregateCommand.class,
            DesignCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(run(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), arguments));
    }

    public static int run(OutputStream out, OutputStream err, String... arguments) {
        Logs.install();
        var line = lineFor(arguments)
                .setOut(new PrintWriter(new StrictOutput(out), false, UTF_8))
                .setErr(new PrintWriter(err, true, UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(
                        BlindRule.class,
                        rule -> Param.choice("--rule", "", BlindRule.class)
                                .parser()
                                .apply(rule))
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((failure, _) -> {
                    var command = failure.getCommandLine();
                    command.getErr()
                            .println("hunch: " + failure.getMessage() + " (see "
                                    + command.getCommandSpec().qualifiedName() + " --help)");
                    return 2;
                })
                .setExecutionExceptionHandler((failure, command, _) -> report(failure, command.getErr()));
        return line.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    }

    /** With only the command that is named, if one is: reading them all takes as long as a small one runs. */
    static CommandLine lineFor(String... arguments) {
        var named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        var line = new CommandLine(new Hunch());
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line;
    }

    private static int report(Exception failure, PrintWriter err) {
        if (failure instanceof Rejection rejection) {
            err.println("hunch: " + rejection.getMessage());
            return rejection.status() < 500 ? 2 : 1;
        }
        if (failure instanceof StrictOutput.Failure) {
            // A reader such as head that has seen enough needs no message.
            if (!String.valueOf(failure.getMessage()).contains("Broken pipe")) {
                err.println("hunch: the output cannot be written: " + failure.getMessage());
            }
        } else if (failure instanceof IOException) {
            err.println("hunch: " + failure);
        } else {
            failure.printStackTrace(err);
        }
        return 1;
    }
}
