package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A process that ran to its end, and how long it took by the clock. */
record Timed(double seconds, Path output) {
    static Timed run(Path output, List<?> words) throws IOException, InterruptedException {
        long start = System.nanoTime();
        var process = new ProcessBuilder(words.stream().map(String::valueOf).toList())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(words + " failed");
        }
        return new Timed((System.nanoTime() - start) / 1e9, output);
    }

    /** The words that run Hunch in a heap of that size. */
    static List<Object> hunch(String heap, Object... words) {
        return Stream.concat(
                        Stream.of("env", "HUNCH_JAVA_OPTIONS=-Xmx" + heap, Benchmarks.ROOT.resolve("hunch")),
                        Arrays.stream(words))
                .toList();
    }

    long lines() throws IOException {
        try (var lines = Files.lines(output)) {
            return lines.count();
        }
    }
}
