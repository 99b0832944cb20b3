package hunch.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.study.Studies;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** A client of the HTTP API. It uses the first of the servers that answers. */
record Api(List<URI> servers, String token, HttpClient client) {
    Api(List<URI> servers, String token) {
        this(
                servers,
                token,
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .connectTimeout(Duration.ofSeconds(10))
                        .build());
    }

    static String study(String name) {
        Studies.checkName(name);
        return "/studies/" + encoded(name);
    }

    /** Options that are empty are left out. */
    static String query(Map<String, Optional<?>> options) {
        return options.entrySet().stream()
                .flatMap(option ->
                        option.getValue().map(value -> option.getKey() + "=" + encoded(value.toString())).stream())
                .collect(Collectors.joining("&", "?", ""));
    }

    <T> T get(String path, Class<T> reply) throws IOException, InterruptedException {
        return send("GET", path, HttpRequest.BodyPublishers.noBody(), reply);
    }

    <T> T send(String method, String path, HttpRequest.BodyPublisher body, Class<T> reply)
            throws IOException, InterruptedException {
        return Json.MAPPER.readValue(send(method, path, body), reply);
    }

    /** The body of a successful answer. */
    InputStream send(String method, String path, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException {
        for (var server : servers) {
            var request = HttpRequest.newBuilder(URI.create(server + "/api" + path))
                    .header("Authorization", "Bearer " + token)
                    .method(method, body);
            try {
                return bodyOf(client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream()), server);
            } catch (ConnectException | HttpConnectTimeoutException e) {
                LoggerFactory.getLogger(Api.class).debug("No answer from {}", server, e);
            }
        }
        throw new Rejection(
                503,
                "no-server",
                "no server answers at " + servers.stream().map(URI::toString).collect(Collectors.joining(" or "))
                        + "; start it with \"hunch serve\"");
    }

    private static InputStream bodyOf(HttpResponse<InputStream> response, URI server) throws IOException {
        if (response.statusCode() == 200) {
            return response.body();
        }
        try {
            var failure = Json.MAPPER.readValue(response.body(), Replies.Failure.class);
            throw new Rejection(response.statusCode(), failure.code(), failure.message());
        } catch (JsonProcessingException _) {
            throw new Rejection(
                    502,
                    "not-hunch",
                    server + " answered with status " + response.statusCode() + ", and not as Hunch does");
        }
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
