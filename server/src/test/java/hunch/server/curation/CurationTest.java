package hunch.server.curation;

import static hunch.engine.opinionmatch.Opinion.Polarity.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hunch.engine.match.View;
import hunch.server.problem.Reports;
import hunch.server.protocol.ClientMessage;
import hunch.server.testing.ServerTest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CurationTest extends ServerTest {
    private static final String GOLD = """
        {"ruling": "gold", "opinions": [{"feature": {"start": 4, "end": 8}, "words": [], "polarity": "negative"}]}""";

    @Test
    void aPassageThatStaysSplitGoesToTheResearcherWhoseDecisionIsGold() {
        var words = List.of("The", "zoom", "was", "odd", "but", "nobody", "could", "say", "just", "why");
        String study = server.study("split", String.join(" ", words) + ".");
        var each = words.iterator();
        while (each.hasNext()) {
            ada = server.newPlayer();
            ben = server.newPlayer();
            playOnce(study, player -> player.lockFeature(each.next(), POSITIVE));
        }
        var queue = server.get("split", "review", ReviewQueue.class);
        assertThat(queue.waiting()).isOne();

        operator()
                .json(
                        "POST",
                        "/studies/split/review/" + queue.first().getFirst().id(),
                        GOLD);

        var row = server.export("split").getFirst();
        assertThat(row.get("gold").asBoolean()).isTrue();
        assertThat(row.at("/opinions/0/feature/text").asText()).isEqualTo("zoom");
        assertThat(server.get("split", "review", ReviewQueue.class).waiting()).isZero();
    }

    @Test
    void aReportedPassageThatIsDroppedLeavesPlayAndTheHarvest() {
        String study = server.study("rude", "The zoom is great.");
        server.pair(study, OPINION_MATCH, ada, ben);
        List.of(ada, ben).forEach(player -> player.lock("zoom", "great", POSITIVE));
        ada.await(View.Stage.REVEALING);
        ada.send(new ClientMessage.Flag(1, Reports.Reason.OFFENSIVE, Optional.empty()));
        var dispute = await().until(
                        () -> server.get("rude", "review", ReviewQueue.class).first(), first -> !first.isEmpty())
                .getFirst();
        assertThat(dispute.reports()).containsExactly(Reports.Reason.OFFENSIVE);
        assertThat(operator()
                        .send("POST", "/studies/rude/review/" + dispute.id(), GOLD.replace("8", "99"))
                        .statusCode())
                .isEqualTo(400);

        operator().json("POST", "/studies/rude/review/" + dispute.id(), Map.of("ruling", "drop"));

        assertThat(server.export("rude", "--tau", 1).getFirst().get("opinions")).isEmpty();
        assertThat(operator().get("/play/" + study).get("games").toString()).doesNotContain(OPINION_MATCH);
    }

    @Test
    void featuresCanBeAddedRenamedMergedAndDropped() {
        edit("POST", "", new Cards.Naming("Hot shoe", List.of()));
        edit("POST", "", new Cards.Naming("tripod mount", List.of()));
        edit("PATCH", "/" + card("hot shoe").id(), new Cards.Naming("accessory shoe", List.of("hotshoe")));
        edit(
                "POST",
                "/" + card("tripod mount").id() + "/merge",
                Map.of("into", card("accessory shoe").id()));
        edit("DELETE", "/" + card("accessory shoe").id(), "");
        server.restart();

        assertThat(card("accessory shoe").synonyms()).containsExactly("hotshoe", "tripod mount");
        assertThat(card("accessory shoe").dropped()).isTrue();
        assertThat(operator()
                        .send("POST", "/studies/demo/features", new Cards.Naming("hotshoe", List.of()))
                        .body())
                .contains("Restore it");
    }

    private void edit(String method, String path, Object body) {
        operator().json(method, "/studies/demo/features" + path, body);
    }

    private Cards.Card card(String name) {
        return Arrays.stream(server.get("demo", "features", Cards.Card[].class))
                .filter(card -> card.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
