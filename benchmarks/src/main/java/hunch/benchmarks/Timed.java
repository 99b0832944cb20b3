package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that ran to its end, how long it took by the clock, and on Linux about the most memory that it had. */
record Timed(double seconds, long megabytes, Path output) {
    static Timed run(Path output, List<?> words) throws IOException, InterruptedException {
        long start = System.nanoTime();
        var process = new ProcessBuilder(words.stream().map(String::valueOf).toList())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long megabytes = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            megabytes = Math.max(megabytes, peakMegabytes(process.pid()));
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(words + " failed");
        }
        return new Timed((System.nanoTime() - start) / 1e9, megabytes, output);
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

    private static long peakMegabytes(long pid) {
        try {
            return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1_024)
                    .sum();
        } catch (IOException _) {
            return 0;
        }
    }
}
