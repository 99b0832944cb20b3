package hunch.server.mining;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.testing.Storage;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RetrainingTest {
    private static final List<String> FOODS = List.of(
            "sauce", "soup", "crust", "salad", "curry", "bread", "rice", "stew", "steak", "cake", "tea", "fish", "wine",
            "pie", "coffee", "pizza");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aBetterMinerTakesOverAndOutlivesARestartWhileOneThatIsNoBetterIsSetAside(Storage storage) {
        try (var server = new TestServer(folder, storage.newUrl())) {
            settle(
                    server,
                    server.study(
                            "food",
                            FOODS.stream()
                                    .flatMap(food -> Stream.of(
                                                    "The %s is sick", "Their %s was sick", "My %s tasted sick")
                                            .map(pattern -> pattern.replace("%s", food)))
                                    .toArray(String[]::new)));

            server.advance(30_000);
            var first = server.awaitMining("food", status -> !status.trainings().isEmpty())
                    .trainings()
                    .getFirst();
            server.api("POST", "food", "trainings");
            var second = server.awaitMining("food", status -> status.trainings().size() == 2)
                    .trainings()
                    .get(1);
            server.restart();
            server.study("food", "The pasta is sick");

            assertThat(first.after()).isGreaterThan(first.before());
            assertThat(first.trainedOn() + first.testedOn()).isEqualTo(48);
            assertThat(second.before()).isEqualTo(first.after());
            assertThat(List.of(first.adopted(), second.adopted())).containsExactly(true, false);
            assertThat(server.export("food", "--what", "mined")
                            .get(48)
                            .at("/opinions/0/polarity")
                            .asText())
                    .isEqualTo("positive");
        }
    }

    /** Two pairs each play all 48 passages, in six matches of eight. */
    private static void settle(TestServer server, String study) {
        for (int pair = 0; pair < 2; pair++) {
            var players = List.of(server.newPlayer(), server.newPlayer());
            for (int match = 0; match < 6; match++) {
                server.pair(study, "opinion-match", players.getFirst(), players.get(1));
                for (int segment = 1; segment <= 8; segment++) {
                    players.forEach(player ->
                            player.lock(player.shown("text").split(" ", -1)[1], "sick", Opinion.Polarity.POSITIVE));
                    players.forEach(player -> player.await(View.Stage.REVEALING));
                    players.forEach(segment < 8 ? TestPlayer::goOn : TestPlayer::leave);
                    if (segment < 8) {
                        players.forEach(player -> player.await(View.Stage.PLAYING));
                    }
                }
            }
        }
    }
}
