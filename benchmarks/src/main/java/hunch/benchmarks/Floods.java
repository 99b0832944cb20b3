package hunch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.server.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "floods",
        description =
                "Players' latency and the heap, with and without clients that flood or never read, in a 256 MB heap.")
final class Floods implements Callable<Integer> {
    private static final String UPGRADE =
            "GET /play HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

    private record Nuisance(String name, UnaryOperator<String> opening, String again) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var scratch = Scratch.create();
                var node = new Node(scratch.file("data"), "256m")) {
            Witness.importStudy(node, scratch, 300);
            Witness.play(node);
            Benchmarks.printHeader(List.of("Beside 200 simulated players", "p50, ms", "p99, ms", "Heap after, MB"));
            report("Nothing", node);
            for (var nuisance : List.of(
                    new Nuisance("A flood of messages", _ -> "{\"type\":\"hello\"}", "{\"type\":\"ping\"}"),
                    new Nuisance(
                            "A client that is free of rate limits and never reads",
                            token -> "{\"type\":\"hello\",\"token\":\"" + token + "\"}",
                            "{\"type\":\"next\",\"segment\":1}"))) {
                var contact = node.contact();
                var pest = Thread.ofPlatform().daemon().start(() -> pester(contact, nuisance));
                report(nuisance.name(), node);
                pest.interrupt();
            }
        }
        return 0;
    }

    private static void report(String name, Node node) throws IOException, InterruptedException {
        var summary = Witness.play(node);
        Benchmarks.printRow(
                Stream.of(name, summary.get("p50_ms"), summary.get("p99_ms"), Math.round(node.heapMegabytes())));
    }

    /** It writes as fast as it can, reads nothing, and comes back whenever it is cut off. */
    private static void pester(DataFolder.Contact contact, Nuisance nuisance) {
        while (!Thread.currentThread().isInterrupted()) {
            try (var socket = new Socket(
                    InetAddress.getLoopbackAddress(), URI.create(contact.url()).getPort())) {
                var out = socket.getOutputStream();
                out.write(UPGRADE.getBytes(UTF_8));
                socket.getInputStream().read();
                out.write(frame(nuisance.opening().apply(contact.token())));
                Thread.sleep(50);
                while (!Thread.currentThread().isInterrupted()) {
                    out.write(frame(nuisance.again()));
                }
            } catch (IOException _) {
                // It was cut off, as it should be.
            } catch (InterruptedException _) {
                return;
            }
        }
    }

    /** A short text frame, with a mask of zeros. */
    private static byte[] frame(String text) {
        return ByteBuffer.allocate(6 + text.length())
                .put((byte) 0x81)
                .put((byte) (0x80 | text.length()))
                .putInt(0)
                .put(text.getBytes(UTF_8))
                .array();
    }
}
