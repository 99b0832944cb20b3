package hunch.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import picocli.CommandLine;

@CommandLine.Command(
        name = "cluster",
        description =
                "Three nodes under simulated play, through a kill, a freeze, a rolling restart and a database restart.")
final class ClusterFaults implements Callable<Integer> {
    private static final Duration WATCHED = Duration.ofSeconds(16);

    private interface Fault {
        void strike() throws IOException, InterruptedException;
    }

    @CommandLine.Parameters(index = "0", paramLabel = "JDBC_URL", description = "An empty PostgreSQL database.")
    String database;

    @CommandLine.Parameters(index = "1", paramLabel = "COMMAND", description = "A shell command that restarts it.")
    String restart;

    private final Map<String, Node> byAddress = new LinkedHashMap<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create()) {
            try {
                var addresses = List.of(
                        "127.0.0.1:" + Node.freePort(), "127.0.0.1:" + Node.freePort(), "127.0.0.1:" + Node.freePort());
                for (String address : addresses) {
                    byAddress.put(
                            address,
                            new Node(
                                    scratch.file("node" + byAddress.size()),
                                    "512m",
                                    "--database",
                                    database,
                                    "--cluster-address",
                                    address,
                                    "--cluster-members",
                                    String.join(",", addresses)));
                }
                var nodes = List.copyOf(byAddress.values());
                Witness.importStudy(nodes.getFirst(), scratch, 1_000);
                Set<String> shown;
                try (var witness = new Witness(nodes, 24, 200)) {
                    strikeAll(witness);
                    shown = witness.shown();
                }
                Thread.sleep(2_000);
                return Witness.audit("In all", nodes.getFirst(), shown) ? 0 : 1;
            } finally {
                byAddress.values().forEach(Node::close);
            }
        }
    }

    private void strikeAll(Witness witness) throws IOException, InterruptedException {
        Benchmarks.printHeader(List.of("Fault", "Matches under way", "Went on", "Median seconds", "Longest"));
        witness.awaitMore(200);
        var killed = owner();
        strike("Kill of the study's owner", witness, () -> killed.signal("KILL"));
        killed.restart();
        var frozen = owner();
        strike("Freeze of its next owner", witness, () -> frozen.signal("STOP"));
        strike("Its thaw", witness, () -> frozen.signal("CONT"));
        for (var node : byAddress.values()) {
            strike(
                    "SIGTERM of " + (node == owner() ? "the owner" : "another node"),
                    witness,
                    () -> node.signal("TERM"));
            node.restart();
        }
        strike(
                "Restart of the database",
                witness,
                () -> new ProcessBuilder("sh", "-c", restart)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor());
    }

    private void strike(String name, Witness witness, Fault fault) throws IOException, InterruptedException {
        witness.awaitMore(40);
        long now = System.currentTimeMillis();
        fault.strike();
        Thread.sleep(WATCHED);
        double[] all = witness.secondsToGoOn(now);
        double[] seconds = Arrays.stream(all).filter(Double::isFinite).toArray();
        Benchmarks.printRow(Stream.concat(
                Stream.of(name, all.length, seconds.length),
                seconds.length == 0
                        ? Stream.of("", "")
                        : Stream.of(seconds[seconds.length / 2], seconds[seconds.length - 1])
                                .map("%.1f"::formatted)));
    }

    private Node owner() {
        return requireNonNull(byAddress.get(Jdbi.create(database)
                .withHandle(handle -> handle.select("SELECT address FROM node JOIN study_owner ON node_id = id")
                        .mapTo(String.class)
                        .first())));
    }
}
