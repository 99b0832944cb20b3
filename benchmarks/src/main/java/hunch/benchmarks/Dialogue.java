package hunch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;

/** A process that answers each line that it is sent with one of its own, and ends when its input does. */
final class Dialogue implements AutoCloseable {
    private final Process process;
    private final Iterator<String> answers;

    /** Returns once it has said that it is ready. */
    Dialogue(Object... words) throws IOException {
        process = new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader(UTF_8).lines().iterator();
        answers.next();
    }

    long pid() {
        return process.pid();
    }

    String ask() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        return answers.next();
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
