package hunch.server.cli;

import hunch.server.platform.Rejection;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** What every command has: its two streams, and a way to refuse its options. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    private Optional<Progress> shown = Optional.empty();

    abstract void run() throws Exception;

    @Override
    public final Integer call() throws Exception {
        try {
            run();
        } finally {
            shown.ifPresent(Progress::close);
        }
        out().flush();
        return 0;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final Progress progress(String work) {
        shown = Optional.of(new Progress(err(), work, isTerminal()));
        return shown.get();
    }

    @SuppressWarnings("SystemConsoleNull") // Java 25 gives none when a stream is redirected.
    static boolean isTerminal() {
        var console = System.console();
        return console != null && console.isTerminal();
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw Rejection.badInput(otherwise);
        }
    }
}
