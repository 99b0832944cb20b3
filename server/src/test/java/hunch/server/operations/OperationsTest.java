package hunch.server.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import hunch.server.testing.Bearer;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OperationsTest extends ServerTest {
    @Test
    void theDashboardsFiguresEqualThoseCountedFromTheExportOfASimulatedRun() {
        server.run(
                        "import",
                        server.file(
                                "reviews.txt",
                                IntStream.range(0, 60)
                                        .mapToObj(n -> "The zoom of camera " + n + " is great.\n")
                                        .collect(Collectors.joining())),
                        "--study",
                        "trial",
                        "--rehearsal")
                .lines();
        var run = CompletableFuture.supplyAsync(() -> server.run(
                "simulate", "--study", "trial", "--players", 7, "--seconds", 4, "--pace", 30, "--colluders", 1));
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> {
                    server.advance(250);
                    return run.isDone();
                });
        server.restart();

        var segments = server.export("trial", "--what", "segments");
        Function<JsonNode, List<String>> live = segment -> segment.get("seats")
                .valueStream()
                .filter(seat -> seat.get("kind").asText().equals("live"))
                .map(seat -> seat.get("player").asText())
                .toList();
        Map<String, Set<String>> matchesOf = new HashMap<>();
        segments.forEach(segment -> live.apply(segment)
                .forEach(player -> matchesOf
                        .computeIfAbsent(player, _ -> new HashSet<>())
                        .add(segment.get("id").asText().replaceFirst("-.*", ""))));
        long millis = segments.stream()
                .mapToLong(segment ->
                        segment.get("millis").asLong() * live.apply(segment).size())
                .sum();
        long answers = server.export("trial").stream()
                .mapToLong(row -> row.get("opinions").size())
                .sum();
        var figures = Json.parse(operator().get("/operations/games").get(0), GameFigures.class);

        assertThat(segments).hasSizeGreaterThan(10);
        assertThat(List.of(
                        figures.segments(),
                        figures.players(),
                        figures.passed(),
                        figures.replayed(),
                        figures.humanMillis(),
                        figures.answers(),
                        figures.playedAgain(),
                        figures.seatsBySegment().get(1)))
                .containsExactly(
                        (long) segments.size(),
                        (long) matchesOf.size(),
                        segments.stream()
                                .filter(segment -> segment.get("passed").asBoolean())
                                .count(),
                        segments.stream()
                                .filter(segment ->
                                        segment.findValuesAsText("kind").contains("replay"))
                                .count(),
                        millis,
                        answers,
                        matchesOf.values().stream()
                                .filter(matches -> matches.size() > 1)
                                .count(),
                        segments.stream()
                                .filter(segment -> segment.get("id").asText().endsWith("-2"))
                                .mapToLong(segment -> live.apply(segment).size())
                                .sum());
        assertThat(figures.throughput()).isEqualTo(Json.rounded(answers * 3_600_000.0 / millis));
    }

    @Test
    void onlyAnOperatorSeesMetricsAndTheTrailWhichHasNoSecrets() {
        playOnce(server.demo(), TestPlayer::lockNoOpinion);
        var researcher = Bearer.invited(server, "rosa");
        server.request("POST", "/api/session", "{\"name\": \"rosa\", \"password\": \"not her password\"}");
        server.export("demo");

        assertThat(server.request(
                                "GET",
                                "/metrics",
                                "",
                                "Authorization",
                                "Bearer " + operator().token())
                        .body())
                .contains("hunch_segments_total 1.0", "hunch_players 2.0", "hunch_move_seconds_count 2");
        assertThat(server.request("GET", "/metrics", "").statusCode()).isEqualTo(401);
        assertThat(server.request("GET", "/readyz", "").statusCode()).isEqualTo(200);
        assertThat(operator()
                        .get("/operations/activity?stretch=day")
                        .at("/nodes/0/alive")
                        .asBoolean())
                .isTrue();
        assertThat(List.of("activity", "games", "audit", "backup"))
                .allMatch(part ->
                        researcher.send("GET", "/operations/" + part, "").statusCode() == 403);
        await().untilAsserted(() -> assertThat(operator().get("/operations/audit"))
                .extracting(deed -> Stream.of("account", "action", "target", "status")
                        .map(field -> deed.get(field).asText())
                        .collect(Collectors.joining("|")))
                .contains(
                        "operator|POST /accounts|rosa|200",
                        "rosa|POST /setup||200",
                        "|POST /session||401",
                        "operator|GET /studies/:name/export|demo settled=false|200",
                        "rosa|GET /operations/backup||403"));
        assertThat(operator().get("/operations/audit").toString()).doesNotContain("password", researcher.token());
    }

    @Test
    void anOperatorWhoLostTheirPasswordSetsAnotherFromTheMachine() {
        BiFunction<String, String, Integer> setUp = (code, password) -> server.request(
                        "POST", "/api/setup", Json.write(Map.of("code", code, "name", "olga", "password", password)))
                .statusCode();
        Function<String, Integer> signIn = password -> server.request(
                        "POST", "/api/session", Json.write(Map.of("name", "olga", "password", password)))
                .statusCode();
        assertThat(setUp.apply(server.started().setupCode().orElseThrow(), "the first one"))
                .isEqualTo(200);

        String code = server.run("reset-password")
                .lines()
                .getFirst()
                .get("link")
                .asText()
                .replaceFirst(".*/", "");

        assertThat(List.of(
                        setUp.apply(code, "the second one"),
                        setUp.apply(code, "the third one"),
                        signIn.apply("the first one"),
                        signIn.apply("the second one")))
                .containsExactly(200, 403, 401, 200);
    }
}
