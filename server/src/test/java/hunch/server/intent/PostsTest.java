package hunch.server.intent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hunch.engine.buyornot.Call;
import hunch.engine.match.View;
import hunch.server.protocol.ClientMessage;
import hunch.server.testing.ServerTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PostsTest extends ServerTest {
    private static final String GAME = "buy-or-not";
    private static final String WISH = "I want to buy a quiet keyboard.";

    @Test
    void aMajorityOfFiveBlindVotesSettlesAPostThoughNoPairAgreed() {
        String study = posts("text\n" + WISH);
        for (int pair = 0; pair < 2; pair++) {
            var both = List.of(server.newPlayer(), server.newPlayer());
            server.pair(study, GAME, both.getFirst(), both.getLast());
            for (var calls : List.of(List.of(true, false), List.of(false, false))) {
                IntStream.range(0, 2)
                        .forEach(seat -> assertThat(both.get(seat).move("vote", Call.bare(calls.get(seat))))
                                .isEqualTo("ack"));
            }
            both.getFirst().await(View.Stage.REVEALING);
        }
        assertThat(server.export("posts").getFirst().get("label").isNull()).isTrue();

        server.alone(study, GAME, ada);
        ada.move("vote", Call.bare(true));
        server.advance(2_000);
        ada.move("vote", Call.bare(true));
        ada.await(View.Stage.REVEALING);

        var line = server.export("posts").getFirst();
        assertThat(List.of(line.get("label").asInt(), line.get("support").asInt()))
                .containsExactly(1, 3);
        assertThat(status().kappa()).contains(0.0);
    }

    @Test
    void postsAreRankedWithTheThingsWantedAndSexualOnesAreHeldBack() {
        String study = posts("text\nWhere can I buy porn?");
        ada.send(new ClientMessage.Queue(study, GAME));
        assertThat(ada.awaitError()).isEqualTo("nothing-left");
        operator()
                .json(
                        "POST",
                        "/studies/posts/intent/held",
                        Map.of("id", status().heldFirst().getFirst().id()));
        server.alone(study, GAME, ada);

        posts("text\nThe sky is blue.\n" + WISH + "\nI need to order the quiet keyboard.");
        var ranked = operator().get("/studies/posts/posts");
        assertThat(ranked.at("/things/0")).hasToString("{\"thing\":\"quiet keyboard\",\"posts\":2}");
        assertThat(ranked.at("/page/3/text").asText()).isEqualTo("The sky is blue.");
        assertThat(operator()
                        .get("/studies/posts/posts?threshold=0")
                        .get("above")
                        .asInt())
                .isEqualTo(4);
    }

    @Test
    void aStudyLearnsItsOwnMeaningOfIntent() {
        // Here praise counts, as it does not for the built-in model.
        posts(Stream.of("lamp", "phone", "bike", "sofa", "tent", "watch", "desk", "drill", "kettle", "coat")
                .map(thing -> "This " + thing + " is wonderful,1\nThe " + thing + " looks wonderful,1\nThat " + thing
                        + " is awful,0\nA " + thing + " looks awful,0")
                .collect(Collectors.joining("\n", "text,label\n", "\nI hope it snows,")));
        operator().json("POST", "/studies/posts/intent/retraining", "");
        var training = await().atMost(Duration.ofMinutes(1))
                .until(this::status, status -> !status.trainings().isEmpty() && status.unscored() == 0)
                .trainings()
                .getFirst();

        assertThat(training.labels()).isEqualTo(40);
        assertThat(training.retrainedAuc()).isGreaterThan(training.builtInAuc());
        assertThat(operator().get("/studies/posts/posts").get("above").asInt()).isPositive();
    }

    @Test
    void whatCannotBeAStudyOfPostsIsRefusedWithTheCause() {
        Map.of(
                        "text,label\nhello there,maybe",
                        "line 2: the label \"maybe\" is unknown",
                        "text,label\nhello there,1\n,0",
                        "line 3: the post is empty")
                .forEach((content, cause) -> assertThat(server.run(
                                        "import", server.file("bad.csv", content), "--study", "bad", "--kind", "posts")
                                .err())
                        .contains(cause));
        assertThat(server.run("import", server.file("a.txt", WISH), "--study", "demo", "--kind", "posts")
                        .err())
                .contains("is a study of reviews");
    }

    private String posts(String table) {
        String link = server.run("import", server.file("posts.csv", table), "--study", "posts", "--kind", "posts")
                .lines()
                .getFirst()
                .get("link")
                .asText();
        await().atMost(Duration.ofMinutes(1)).until(() -> status().unscored() == 0);
        return link.replaceFirst(".*/", "");
    }

    private IntentRoutes.IntentStatus status() {
        return server.get("posts", "intent", IntentRoutes.IntentStatus.class);
    }
}
