package hunch.server.quality;

import static hunch.engine.opinionmatch.Opinion.Polarity.NEGATIVE;
import static hunch.engine.opinionmatch.Opinion.Polarity.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.server.game.BlindRule;
import hunch.server.testing.Run;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QualityTest extends ServerTest {
    private static final String[] REVIEWS = Stream.of(
                    "zoom", "screen", "lens", "battery", "flash", "menu", "price", "sound")
            .map(feature -> "Honestly the " + feature + " is great.")
            .toArray(String[]::new);

    @Test
    void colludersPassThePlainCountButAreSpottedAndAddNothing() {
        String study = server.study("cheats", REVIEWS);
        var colluders = List.of(server.newPlayer(), server.newPlayer());

        playAMatch(study, colluders, player -> player.lock("Honestly", "the", NEGATIVE));
        playAMatch(study, List.of(ada, ben), QualityTest::readHonestly);
        playAMatch(study, List.of(server.newPlayer(), server.newPlayer()), QualityTest::readHonestly);

        var quality = server.get("cheats", "quality", Quality.class);
        assertThat(quality.spotted()).isEqualTo(2);
        assertThat(quality.agreement()).contains(1.0);
        assertThat(features("--tau", 2)).contains("Honestly");
        assertThat(features("--tau", 2, "--confidence", 0.9))
                .hasSize(REVIEWS.length)
                .doesNotContain("Honestly");
    }

    @Test
    void aLowerTauSettlesWhatHasThatSupportAndAHigherOneReopensIt() {
        playOnce(server.study("tau", "The zoom is great."), player -> player.lock("zoom", "great", POSITIVE));
        assertThat(server.get("tau", "quality", Quality.class).cuts())
                .extracting(cut -> cut.confident().answers())
                .containsExactly(1, 1, 0, 0, 0, 0);

        operator().json("PATCH", "/studies/tau", Map.of("tau", 2));
        assertThat(server.export("tau").getFirst().get("status").asText()).isEqualTo("settled");
        assertThat(server.get("tau", "quality", Quality.class).forecast().votes())
                .isZero();

        operator().json("PATCH", "/studies/tau", Map.of("tau", 4));
        assertThat(server.get("tau", "quality", Quality.class).forecast().open())
                .isOne();
    }

    @Test
    void theBestBlindRuleIsReported() {
        playOnce(server.study("bland", "It came on Tuesday."), TestPlayer::lockNoOpinion);

        assertThat(server.get("bland", "quality", Quality.class).blind().getFirst())
                .isEqualTo(new Quality.Blind(BlindRule.NO_OPINION, 1));
    }

    @Test
    void aggregateTrustsTheCarefulOverTheMany() {
        var table = new StringBuilder("task,worker,label\n");
        var random = new Random(1);
        for (int task = 0; task < 60; task++) {
            for (int worker = 0; worker < 8; worker++) {
                table.append("t%d,w%d,%d\n".formatted(task, worker, worker < 3 ? task % 3 : random.nextInt(3)));
            }
        }

        var labels =
                Run.of("aggregate", server.file("crowd.csv", table.toString())).lines();

        assertThat(labels)
                .hasSize(60)
                .allSatisfy(line -> assertThat(line.get("label").textValue())
                        .isEqualTo(String.valueOf(
                                Integer.parseInt(line.get("task").textValue().substring(1)) % 3)));
        assertThat(Run.of("aggregate", server.file("bad.csv", "task,worker,label\n1,,0\n"))
                        .refusal())
                .contains("line 2", "worker");
    }

    private static void readHonestly(TestPlayer player) {
        player.lock(player.shown("text").replaceAll("Honestly the | is great.", ""), "great", POSITIVE);
    }

    private List<String> features(Object... options) {
        return server.export("cheats", options).stream()
                .flatMap(row -> row.get("opinions").valueStream())
                .map(opinion -> opinion.at("/feature/text").asText())
                .toList();
    }

    private void playAMatch(String study, List<TestPlayer> pair, Consumer<TestPlayer> answer) {
        server.pair(study, OPINION_MATCH, pair.getFirst(), pair.getLast());
        for (int segment = 1; segment <= REVIEWS.length; segment++) {
            pair.forEach(answer);
            pair.forEach(player -> player.await(View.Stage.REVEALING));
            pair.forEach(TestPlayer::goOn);
            var next = segment < REVIEWS.length ? View.Stage.PLAYING : View.Stage.OVER;
            pair.forEach(player -> player.await(next));
        }
    }
}
