package hunch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.analytics.English;
import hunch.analytics.learned.Model;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.teaching.Teaching;
import hunch.analytics.text.WordNet;
import hunch.server.DataFolder;
import hunch.server.Server;
import hunch.server.annotation.MarkedOpinion;
import hunch.server.cli.Hunch;
import hunch.server.platform.Clock;
import hunch.server.platform.Json;
import hunch.server.storage.Database;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A real server in a folder of its own, driven through the commands and the HTTP API as a researcher would. */
final class Rehearsal implements AutoCloseable {
    private final Scratch scratch = Scratch.create();
    private final Path folder = scratch.path();
    private final HttpClient http = HttpClient.newHttpClient();
    private final Server server;
    private final DataFolder.Contact contact;

    Rehearsal(Model model) throws IOException {
        server = new Server(Server.Settings.local(new Database.Location(folder, Optional.empty()), Optional.of(model)));
        contact = server.start(English::load, Clock::of).contact();
    }

    /** The texts as a file of annotated records. */
    Path file(List<AnnotatedText> texts) throws IOException {
        var teaching = new Teaching(new WordNet(), List.of());
        return Files.write(
                Files.createTempFile(folder, "texts", ".jsonl"),
                texts.stream()
                        .map(text -> Json.write(Map.of(
                                "text",
                                text.text(),
                                "opinions",
                                text.opinions().stream()
                                        .map(opinion -> MarkedOpinion.of(opinion, text.text(), teaching))
                                        .toList())))
                        .toList());
    }

    /** Runs a command that is a client of the server, and returns its lines. */
    List<JsonNode> run(Object... words) {
        return command(
                Stream.concat(Arrays.stream(words), Stream.of("--data", folder)).toArray());
    }

    static List<JsonNode> command(Object... words) {
        var out = new ByteArrayOutputStream();
        if (Hunch.run(out, System.err, Arrays.stream(words).map(String::valueOf).toArray(String[]::new)) != 0) {
            throw new IllegalStateException("hunch " + words[0] + " failed");
        }
        return out.toString(UTF_8)
                .lines()
                .map(line -> Json.read(line, JsonNode.class))
                .toList();
    }

    byte[] request(String method, String study, String path) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(contact.url() + "/api/studies/" + study + "/" + path))
                .header("Authorization", "Bearer " + contact.token())
                .method(method, HttpRequest.BodyPublishers.noBody());
        return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .body();
    }

    @Override
    public void close() throws IOException {
        http.close();
        server.close();
        scratch.close();
    }
}
