package hunch.server.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.engine.featureguess.Hint;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestRoom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChallengeTest extends ServerTest {
    private static final List<String> WORDS = List.of("volcano", "glacier");

    private String study;

    @BeforeEach
    void importTwoWords() {
        study = server.run(
                        "import",
                        server.file("words.txt", String.join("\n", WORDS)),
                        "--study",
                        "words",
                        "--kind",
                        "features")
                .lines()
                .getFirst()
                .get("link")
                .asText()
                .replaceFirst(".*/", "");
    }

    @Test
    void everyoneGetsTheSameHintsOnceADayAndIsRanked() {
        var first = begin(ada, "today");
        assertThat(first.toString()).doesNotContain(WORDS);
        assertThat(begin(ben, "today").get("attempt")).isEqualTo(first.get("attempt"));

        var secrets = giveUp(ada, "today");
        var solved = solve(ben, "today", secrets);
        assertThat(solved.at("/attempt/marks")).hasToString("[[\"right\"],[\"right\"]]");
        assertThat(solved.at("/ranking/top"))
                .extracting(rank -> rank.get("place") + ":" + rank.get("points"))
                .containsExactly("1:410", "2:0");
        assertThat(begin(ada, "today").at("/ranking/you/place").asInt()).isEqualTo(2);
        assertThat(server.as(ben).get("/me/profile").get("points").asInt()).isEqualTo(410);

        server.skip(Duration.ofDays(1));
        assertThat(begin(ada, "today").at("/attempt/steps").asInt()).isZero();
    }

    @Test
    void aStepCountsOnceAndSurvivesARestart() {
        begin(ada, "today");
        var guess = Map.of("after", 0, "step", Map.of("kind", "guess", "guess", "banana"));
        server.as(ada).json("POST", path("today") + "/steps", guess);
        server.restart();

        assertThat(server.as(ada).json("POST", path("today") + "/steps", guess).at("/attempt/marks"))
                .hasToString("[[\"wrong\"]]");
    }

    @Test
    void playersHintsTakeThePlaceOfTheHousesOnceThereAreEnoughAndGoWithTheirAuthor() {
        server.pair(study, FEATURE_GUESS, ada, ben);
        var describer = ada.seat().role().equals("describer") ? ada : ben;
        describer.move("pick", 0);
        List.of("huge", "on a mountain").forEach(hint -> describer.move("hint", new Hint(Hint.Frame.FREE, hint)));
        describer.catchUp();
        TestRoom.solve(List.of(ada, ben), "slow");

        var view = begin(server.newPlayer(), "today").at("/attempt/view");
        assertThat(view.at("/seats/0/kind").asText()).isEqualTo("replay");
        assertThat(view.at("/moves/0/value/text").asText()).isIn("huge", "on a mountain", "slow");

        server.as(describer).json("DELETE", "/me", "");
        assertThat(begin(server.newPlayer(), "today")
                        .at("/attempt/view/moves/0/value/text")
                        .asText())
                .isEqualTo("(hint 1 was removed)");
    }

    @Test
    void aCompetitionIsOpenBetweenItsDatesAndItsResearcherSeesTheRanking() {
        String key = operator()
                .json(
                        "POST",
                        "/studies/words/competitions",
                        new CompetitionRoutes.Plan("Cup", "2030-01-06", "2030-01-07", 2))
                .at("/0/challenge/key")
                .asText();
        assertThat(server.as(ada).send("POST", path(key), "{}").body()).contains("not-open");

        server.skip(Duration.ofDays(2));
        assertThat(server.as(ada).get("/play/" + study + "/challenges"))
                .extracting(open -> open.get("title").asText())
                .containsExactly("Daily challenge", "Cup");
        List.of(ada, ben).forEach(player -> begin(player, key));
        giveUp(ada, key);

        server.skip(Duration.ofDays(1));
        assertThat(server.as(ben)
                        .send("POST", path(key) + "/steps", Map.of("after", 0, "step", Map.of("kind", "more")))
                        .body())
                .contains("not-open");
        assertThat(operator()
                        .get("/studies/words/competitions")
                        .at("/0/ranking/players")
                        .asInt())
                .isEqualTo(1);
        assertThat(operator()
                        .send(
                                "POST",
                                "/studies/words/competitions",
                                new CompetitionRoutes.Plan("Cup", "soon", "2030-01-07", 2))
                        .body())
                .contains("written like");
    }

    private JsonNode begin(TestPlayer player, String key) {
        return server.as(player).json("POST", path(key), "{}");
    }

    /** Returns the secrets. */
    private List<String> giveUp(TestPlayer player, String key) {
        List<String> secrets = new ArrayList<>();
        while (secrets.size() < WORDS.size()) {
            var view = step(player, key, Map.of("kind", "more")).at("/attempt/view");
            if (view.get("stage").asText().equals("revealing")) {
                secrets.add(view.at("/inputs/0/feature").asText());
                step(player, key, Map.of("kind", "next"));
            }
        }
        return secrets;
    }

    private JsonNode solve(TestPlayer player, String key, List<String> secrets) {
        for (String secret : secrets) {
            step(player, key, Map.of("kind", "guess", "guess", secret));
            step(player, key, Map.of("kind", "next"));
        }
        return server.as(player).get(path(key));
    }

    private JsonNode step(TestPlayer player, String key, Map<String, String> step) {
        int after = server.as(player).get(path(key)).at("/attempt/steps").asInt();
        return server.as(player).json("POST", path(key) + "/steps", Map.of("after", after, "step", step));
    }

    private String path(String key) {
        return "/play/" + study + "/challenges/" + key;
    }
}
