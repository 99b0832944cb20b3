package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "miners",
        description =
                "The thesis's methods beside OpenNLP's tagging, and the default miner beside CoreNLP's parsing. It needs Linux, and fetches 500 MB.")
final class MiningSpeed implements Callable<Integer> {
    private static final Path PEERS = Benchmarks.ROOT.resolve("benchmarks/peers");
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    @CommandLine.Mixin
    DataSets data;

    @CommandLine.Option(
            names = "--tagged",
            description = "Sentences for the thesis's methods. The default is ${DEFAULT-VALUE}.")
    int tagged = 100_000;

    @CommandLine.Option(
            names = "--parsed",
            description = "Sentences for the default miner. The default is ${DEFAULT-VALUE}.")
    int parsed = 5_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create()) {
            var sentences = new Sentences(data);
            Benchmarks.printHeader(List.of("What", "Sentences", "Seconds", "Against the peer"));
            var many = sentences.write(scratch, tagged);
            double tagging = peer(scratch, System.getProperty("java.class.path"), "opennlp", "Tag", many);
            report("OpenNLP, tagging", tagged, tagging, tagging);
            for (String method : List.of("dist", "lhr-dist")) {
                report(
                        "`mine --method " + method + "`",
                        tagged,
                        seconds(scratch, Timed.hunch("3g", "mine", many, "--method", method)),
                        tagging);
            }
            var few = sentences.write(scratch, parsed);
            double parsing = peer(scratch, coreNlp(scratch), "corenlp", "Parse", few);
            report("CoreNLP, tagging and parsing", parsed, parsing, parsing);
            var mine = Timed.hunch("3g", "mine", few);
            report("`mine`", parsed, seconds(scratch, mine), parsing);
            report(
                    "`mine`, on one core",
                    parsed,
                    seconds(
                            scratch,
                            Stream.concat(Stream.of("taskset", "-c", 0), mine.stream())
                                    .toList()),
                    parsing);
        }
        return 0;
    }

    private static String coreNlp(Scratch scratch) throws IOException, InterruptedException {
        var list = scratch.file("class-path");
        seconds(
                scratch,
                List.of(
                        Benchmarks.ROOT.resolve("mvnw"),
                        "-q",
                        "-f",
                        PEERS.resolve("corenlp/pom.xml"),
                        "dependency:build-classpath",
                        "-Dmdep.outputFile=" + list));
        return Files.readString(list);
    }

    /** Compiles it first, and times a whole process, as for Hunch. */
    private static double peer(Scratch scratch, String classPath, String folder, String main, Path input)
            throws IOException, InterruptedException {
        seconds(
                scratch,
                List.of(
                        JAVA.resolveSibling("javac"),
                        "-proc:none",
                        "-cp",
                        classPath,
                        "-d",
                        scratch.path(),
                        PEERS.resolve(folder).resolve(main + ".java")));
        return seconds(
                scratch,
                List.of(JAVA, "-Xmx3g", "-XX:+UseParallelGC", "-cp", scratch.path() + ":" + classPath, main, input));
    }

    private static double seconds(Scratch scratch, List<?> words) throws IOException, InterruptedException {
        return Timed.run(scratch.file("out"), words).seconds();
    }

    private static void report(String what, int sentences, double seconds, double peerSeconds) {
        Benchmarks.printRow(
                Stream.of(what, sentences, "%.1f".formatted(seconds), "%.2f".formatted(seconds / peerSeconds)));
    }
}
