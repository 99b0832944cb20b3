package hunch.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import java.net.http.HttpResponse;
import java.util.Map;

/** Uses the HTTP API with an account's token or a player's secret. */
public record Bearer(TestServer server, String token) {
    public static Bearer operator(TestServer server) {
        return new Bearer(server, server.started().contact().token());
    }

    public static Bearer invited(TestServer server, String name) {
        String code = operator(server)
                .json("POST", "/accounts", Map.of("name", name))
                .get("secret")
                .asText();
        String cookie = server.request(
                        "POST",
                        "/api/setup",
                        Json.write(Map.of("code", code, "name", name, "password", "correct horse")))
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .replaceFirst(";.*", "");
        var made = server.request(
                "POST", "/api/tokens", "{\"name\": \"tests\"}", "Cookie", cookie, "X-Requested-With", "test");
        return new Bearer(
                server, Json.read(made.body(), JsonNode.class).get("secret").asText());
    }

    /** A string is sent as it is, and anything else as JSON. */
    public HttpResponse<String> send(String method, String path, Object body) {
        return server.request(
                method,
                "/api" + path,
                body instanceof String text ? text : Json.write(body),
                "Authorization",
                "Bearer " + token);
    }

    /** The reply to a request that must succeed. */
    public JsonNode json(String method, String path, Object body) {
        var response = send(method, path, body);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Json.read(response.body(), JsonNode.class);
    }

    public JsonNode get(String path) {
        return json("GET", path, "");
    }
}
