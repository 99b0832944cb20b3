package hunch.server.cli;

import java.io.PrintWriter;
import java.util.function.DoubleConsumer;

/** Tells a person how far long work has come: in place in a terminal, and elsewhere by a line now and then. */
final class Progress implements DoubleConsumer {
    private final PrintWriter err;
    private final String work;
    private final boolean inPlace;
    private final long startMillis = System.currentTimeMillis();
    private long shownMillis = startMillis;

    Progress(PrintWriter err, String work, boolean inPlace) {
        this.err = err;
        this.work = work;
        this.inPlace = inPlace;
    }

    /** The share that is done. */
    @Override
    public void accept(double done) {
        long now = System.currentTimeMillis();
        if (done > 0 && now - shownMillis >= (inPlace ? 500 : 5_000)) {
            shownMillis = now;
            long secondsLeft = Math.round((now - startMillis) * (1 - done) / done / 1_000);
            err.printf(
                    "%s: %d%%, about %s left%s",
                    work,
                    (int) (done * 100),
                    secondsLeft < 100 ? secondsLeft + " s" : (secondsLeft + 30) / 60 + " min",
                    inPlace ? "\033[K\r" : "\n");
        }
    }

    void close() {
        if (inPlace) {
            err.printf("\033[K");
        }
    }
}
