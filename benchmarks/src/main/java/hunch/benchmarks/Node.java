package hunch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A server in a process of its own, as the launcher starts it. */
final class Node implements AutoCloseable {
    private final Path data;
    private final List<Object> words;
    private Process process;

    Node(Path data, String heap, Object... options) throws IOException {
        this.data = data;
        words = new ArrayList<>(Timed.hunch(heap, "serve", "--data", data, "--port", freePort()));
        words.addAll(List.of(options));
        process = launch();
    }

    static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    DataFolder.Contact contact() throws IOException {
        return DataFolder.Contact.in(data).orElseThrow();
    }

    long pid() {
        return process.pid();
    }

    /** A command that is a client of this server. */
    List<JsonNode> run(Object... command) {
        return Rehearsal.command(
                Stream.concat(Arrays.stream(command), Stream.of("--data", data)).toArray());
    }

    String get(String path) throws IOException, InterruptedException {
        return send("GET", path, "");
    }

    /** As the operator. It must succeed. */
    String send(String method, String path, String body) throws IOException, InterruptedException {
        try (var http = HttpClient.newHttpClient()) {
            var answer = http.send(
                    HttpRequest.newBuilder(URI.create(contact().url() + path))
                            .header("Authorization", "Bearer " + contact().token())
                            .method(method, HttpRequest.BodyPublishers.ofString(body))
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
            if (answer.statusCode() != 200) {
                throw new IllegalStateException(path + ": " + answer.body());
            }
            return answer.body();
        }
    }

    double meter(String name) throws IOException, InterruptedException {
        return get("/metrics")
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .sum();
    }

    void signal(String name) throws IOException, InterruptedException {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                .start()
                .waitFor();
    }

    /** Waits for it to end first. */
    void restart() throws IOException {
        process.onExit().join();
        process = launch();
    }

    /** The heap in use after a full collection. */
    double heapMegabytes() throws IOException {
        var histogram = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        "" + pid(),
                        "GC.class_histogram")
                .start();
        return Double.parseDouble(
                        histogram.inputReader(UTF_8).lines().toList().getLast().replaceFirst(".* ", ""))
                / 1e6;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private Process launch() throws IOException {
        var started = new ProcessBuilder(words.stream().map(String::valueOf).toList()).start();
        var log = started.errorReader(UTF_8).lines().iterator();
        for (String line = ""; !line.startsWith("Hunch is running"); line = log.next()) {
            if (!log.hasNext()) {
                throw new IllegalStateException("the server did not start: " + line);
            }
        }
        Thread.ofPlatform()
                .daemon()
                .start(() -> log.forEachRemaining(line -> {
                    if (line.startsWith("{")) {
                        System.err.println(line.substring(0, Math.min(line.length(), 400)));
                    }
                }));
        return started;
    }
}
