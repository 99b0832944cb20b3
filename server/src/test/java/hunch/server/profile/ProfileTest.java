package hunch.server.profile;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.opinionmatch.Opinion;
import hunch.server.testing.Bearer;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestRoom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProfileTest extends ServerTest {
    @Test
    void leaderboardsStartAfreshEachDayAndWeekAndAStreakCountsDaysInARow() {
        String study = server.demo();
        List<String> seen = new ArrayList<>();
        // Saturday, Sunday, Monday, and then Wednesday.
        for (int daysLater : List.of(0, 1, 1, 2)) {
            server.skip(Duration.ofDays(daysLater));
            playOnce(study, TestPlayer::lockNoOpinion);
            seen.add(Stream.of("day", "week", "all")
                    .map(period -> server.as(ada)
                            .get("/play/" + study + "/leaderboard?period=" + period)
                            .at("/you/points")
                            .asText())
                    .collect(Collectors.joining(
                            " ", "", " " + server.as(ada).get("/me/profile").get("streak"))));
        }

        assertThat(seen).containsExactly("60 60 60 1", "60 120 120 2", "60 60 180 3", "60 120 240 1");
        assertThat(server.as(ben).get("/play/" + study + "/leaderboard").get("top"))
                .extracting(rank -> rank.get("place").asInt())
                .containsExactly(1, 1);
        assertThat(server.as(ada).get("/me/profile").get("longestStreak").asInt())
                .isEqualTo(3);
    }

    @Test
    void aFinishedMatchSetsABestAndPointsRaiseTheLevel() {
        server.pair(server.demo(), FEATURE_GUESS, ada, ben);
        do {
            TestRoom.solve(List.of(ada, ben), "quite 42");
        } while (TestRoom.goOn(List.of(ada, ben)));

        var profile = server.as(ada).get("/me/profile");
        assertThat(profile.at("/bests/0/score").asInt())
                .isEqualTo(ada.seat().score())
                .isBetween(1_000, 2_999);
        assertThat(profile.get("level")).hasToString("{\"number\":2,\"from\":1000,\"next\":3000}");
    }

    @Test
    void theProfileShowsAnswersThatReachedTheHarvestAndThatTheMinerLacked() {
        String study = server.study("one", "The battery is poor.");
        operator().json("PATCH", "/studies/one", Map.of("tau", 2));
        assertThat(server.as(ada).get("/me/lessons").get("answers").asInt()).isZero();
        playOnce(study, player -> player.lock("battery", "poor", Opinion.Polarity.POSITIVE));

        var lessons = server.as(ada).get("/me/lessons");
        assertThat(List.of(lessons.get("answers").asInt(), lessons.get("news").asInt()))
                .containsExactly(1, 1);
        assertThat(lessons.at("/examples/0/text").asText()).isEqualTo("The battery is poor.");
    }

    @Test
    void aCodeCarriesAPlayerToAnotherDeviceOnceAndForTenMinutes() {
        server.as(ada).json("PATCH", "/me/profile", Map.of("name", " Ada  L "));
        String code =
                server.as(ada).json("POST", "/me/transfer", "").get("code").asText();

        var arrival = server.as(ben).json("POST", "/transfers", Map.of("code", code.toLowerCase(Locale.ROOT)));
        assertThat(new Bearer(server, arrival.get("secret").asText()).get("/me/profile"))
                .isEqualTo(server.as(ada).get("/me/profile"));
        assertThat(arrival.get("name").asText()).isEqualTo("Ada L");
        assertThat(server.as(ben)
                        .send("POST", "/transfers", Map.of("code", code))
                        .statusCode())
                .isEqualTo(404);

        String late =
                server.as(ada).json("POST", "/me/transfer", "").get("code").asText();
        server.skip(Duration.ofMinutes(10));
        assertThat(server.as(ben)
                        .send("POST", "/transfers", Map.of("code", late))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aStrangerNeverSeesATypedNameAndAnOffensiveOneIsRefused() {
        assertThat(server.as(ada)
                        .send("PATCH", "/me/profile", Map.of("name", "a$$hole"))
                        .body())
                .contains("offensive");
        server.as(ada).json("PATCH", "/me/profile", Map.of("name", "Tap the first word"));
        server.pair(server.demo(), OPINION_MATCH, server.reconnect(ada), ben);

        assertThat(ben.frames().toString()).doesNotContain("first word");
    }
}
