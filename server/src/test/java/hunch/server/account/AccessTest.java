package hunch.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.testing.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;

class AccessTest extends ServerTest {
    private static final String LOGIN = "{\"name\": \"Operator\", \"password\": \"correct horse\"}";

    @Test
    void theSetupLinkWorksOnceAndThenThePasswordDoes() {
        assertThat(server.request("POST", "/api/session", LOGIN).statusCode()).isEqualTo(401);

        assertThat(setUp().statusCode()).isEqualTo(200);
        assertThat(setUp().body()).contains("bad-setup-link");
        server.restart();

        assertThat(server.started().setupCode()).isEmpty();
        assertThat(server.request("POST", "/api/session", LOGIN.replace("horse", "mouse"))
                        .statusCode())
                .isEqualTo(401);
        assertThat(server.request("POST", "/api/session", LOGIN).statusCode()).isEqualTo(200);
    }

    @Test
    void aCookieAloneChangesNothingAndEndsWithSigningOut() {
        String cookie = setUp().headers().firstValue("Set-Cookie").orElseThrow().replaceFirst(";.*", "");

        assertThat(server.request("GET", "/api/studies", "", "Cookie", cookie).statusCode())
                .isEqualTo(200);
        assertThat(server.request("PATCH", "/api/studies/demo", "{\"listed\": false}", "Cookie", cookie)
                        .statusCode())
                .isEqualTo(401);
        server.request("DELETE", "/api/session", "", "Cookie", cookie, "X-Requested-With", "test");
        assertThat(server.request("GET", "/api/studies", "", "Cookie", cookie).statusCode())
                .isEqualTo(401);
    }

    @Test
    void aStudyIsUnlistedUntilItsOwnerListsIt() {
        String code = server.study("private", "The zoom is great.");
        assertThat(server.request("GET", "/api/play", "").body()).doesNotContain(code);

        server.request(
                "PATCH",
                "/api/studies/private",
                "{\"listed\": true}",
                "Authorization",
                "Bearer " + server.started().contact().token());

        assertThat(server.request("GET", "/api/play", "").body()).contains(code);
    }

    @Test
    void theTokenIsInAFileForItsOwnerAlone() throws IOException {
        assertThat(Files.getPosixFilePermissions(folder.resolve("server.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void badRequestsGetJsonWithAStableCode() {
        assertThat(server.request("POST", "/api/session", "{").body()).contains("\"malformed\"");
        assertThat(server.request("POST", "/api/session", "x".repeat(70_000)).body())
                .contains("\"too-large\"");
        assertThat(server.request("GET", "/nowhere", "").body()).contains("\"not-found\"");
        assertThat(server.request("GET", "/play", "").body()).contains("\"upgrade-required\"");
    }

    private java.net.http.HttpResponse<String> setUp() {
        return server.request(
                "POST",
                "/api/setup",
                LOGIN.replace(
                        "{", "{\"code\": \"" + server.started().setupCode().orElseThrow() + "\", "));
    }
}
