package hunch.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.server.testing.Bearer;
import hunch.server.testing.ServerTest;
import hunch.server.web.Endpoint;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharingTest extends ServerTest {
    @Test
    void nobodyElseGetsAnythingOfAStudyFromAnyRoute() {
        server.study("private", "The zoom is great.");
        var other = Bearer.invited(server, "Other");
        String upload = operator()
                .json("PUT", "/uploads?file=a.txt", "The zoom is great.")
                .get("id")
                .asText();
        var guarded = server.started().api().stream()
                .filter(endpoint -> endpoint.caller() == Endpoint.Caller.ACCOUNT)
                .toList();

        assertThat(guarded).hasSizeGreaterThan(30).allSatisfy(endpoint -> {
            String path = endpoint.path()
                    .replace(":name", "private")
                    .replace(":upload", upload)
                    .replaceAll(":\\w+", "1");
            assertThat(server.request(endpoint.method(), "/api" + path, "{}").statusCode())
                    .isEqualTo(401);
            assertThat(new Bearer(server, ada.secret())
                            .send(endpoint.method(), path, "{}")
                            .statusCode())
                    .isEqualTo(401);
            if (endpoint.path().matches(".*:(name|upload).*")) {
                assertThat(other.send(endpoint.method(), path, "{}").body())
                        .containsPattern("\"no-such-(study|upload)\"");
            }
        });
        assertThat(other.get("/studies")).isEmpty();
    }

    @Test
    void aMemberSeesAStudyWhileItIsSharedAndCannotPassItOn() {
        var member = Bearer.invited(server, "Member");
        Bearer.invited(server, "Third");

        operator().json("POST", "/studies/demo/members", Map.of("account", "member"));
        assertThat(member.get("/studies").findValuesAsText("name")).containsExactly("demo");
        assertThat(member.send("POST", "/studies/demo/members", Map.of("account", "Third"))
                        .statusCode())
                .isEqualTo(403);

        operator().json("DELETE", "/studies/demo/members/Member", "");
        assertThat(member.send("GET", "/studies/demo/export", "").statusCode()).isEqualTo(404);
    }

    @Test
    void onlyAnOperatorInvitesAndLocksOut() {
        var researcher = Bearer.invited(server, "Bearer");
        assertThat(researcher
                        .send("POST", "/accounts", Map.of("name", "Friend"))
                        .statusCode())
                .isEqualTo(403);

        operator().json("DELETE", "/accounts/Bearer", "");

        assertThat(researcher.send("GET", "/studies", "").statusCode()).isEqualTo(401);
    }

    @Test
    void aTokenWorksUntilItsOwnerRevokesIt() {
        var researcher = Bearer.invited(server, "Bearer");
        String path = "/tokens/" + researcher.get("/tokens").at("/0/id").asText();

        assertThat(operator().send("DELETE", path, "").statusCode()).isEqualTo(404);
        researcher.json("DELETE", path, "");

        assertThat(researcher.send("GET", "/studies", "").statusCode()).isEqualTo(401);
    }
}
