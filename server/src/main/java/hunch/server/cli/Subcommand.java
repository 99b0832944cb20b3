package hunch.server.cli;

import hunch.server.platform.Rejection;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** What every command has: its two streams, and a way to refuse its options. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    abstract void run() throws Exception;

    @Override
    public final Integer call() throws Exception {
        run();
        out().flush();
        return 0;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw Rejection.badInput(otherwise);
        }
    }
}
