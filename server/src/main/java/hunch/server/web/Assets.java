package hunch.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The client's files, held in memory. All but the page have a hash in their name, so they are cached for good. */
public final class Assets {
    private static final String FOLDER = "/hunch/web/";
    private static final String PAGE = "index.html";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private final Map<String, byte[]> files = new HashMap<>();

    public Assets() throws IOException {
        for (String name : new String(read("files.txt"), UTF_8).lines().toList()) {
            files.put(name, read(name));
        }
    }

    public void mount(Router router) {
        files.forEach((name, bytes) -> router.route(name.equals(PAGE) ? "/" : "/" + name)
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(context -> context.response()
                        .putHeader(
                                "Content-Type",
                                TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8")
                        .putHeader(
                                "Cache-Control", name.equals(PAGE) ? "no-cache" : "public, max-age=31536000, immutable")
                        .end(Buffer.buffer(bytes))));
    }

    /** A file of the built client, whether or not it is served. */
    public static byte[] read(String name) throws IOException {
        try (var file = requireNonNull(Assets.class.getResourceAsStream(FOLDER + name), name)) {
            return file.readAllBytes();
        }
    }
}
