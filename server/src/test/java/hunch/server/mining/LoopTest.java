package hunch.server.mining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.analytics.opinion.Polarity;
import hunch.analytics.summary.Summary;
import hunch.engine.featureguess.Hint;
import hunch.engine.match.View;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.insight.Insights;
import hunch.server.insight.LexiconLine;
import hunch.server.testing.ServerTest;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoopTest extends ServerTest {
    @Test
    void anAcceptedOpinionChangesTheCountsTheLexiconAndASentenceThatNobodyPlayed() {
        String study = server.study("loop", "The zoom is sick.");
        for (int pair = 0; pair < 2; pair++) {
            var players = List.of(server.newPlayer(), server.newPlayer());
            server.pair(study, OPINION_MATCH, players.getFirst(), players.get(1));
            players.forEach(player -> player.lock("zoom", "sick", Opinion.Polarity.POSITIVE));
            players.forEach(player -> player.await(View.Stage.REVEALING));
        }
        server.study("loop", "My zoom was sick");
        server.study("control", "The zoom is sick.", "My zoom was sick");

        assertThat(mined("control")).containsExactly("zoom negative 0", "zoom negative 0");
        assertThat(mined("loop")).containsExactly("zoom positive 4", "zoom positive 0");
        assertThat(entry("control", "sick"))
                .extracting(LexiconLine::polarity, LexiconLine::together)
                .containsExactly(Polarity.NEGATIVE, 2);
        assertThat(entry("loop", "sick"))
                .extracting(LexiconLine::polarity, LexiconLine::together, LexiconLine::reason)
                .containsExactly(Polarity.POSITIVE, 2 + 4, "players agreed on it");

        assertThat(server.get("loop", "insights", Insights.class)
                        .features()
                        .getFirst()
                        .bars())
                .containsExactly(new Summary.Bar(Polarity.POSITIVE, 2, 1));
        assertThat(server.get("loop", "excerpts?feature=zoom&polarity=positive&search=MY", Insights.Excerpts.class)
                        .excerpts())
                .extracting(Insights.Excerpt::text, Insights.Excerpt::verified)
                .containsExactly(tuple("My zoom was sick", false));
    }

    @Test
    void anAcceptedHintDoesTooAndImpliesItsFeature() {
        String[] texts = {"The zoom is smooth.", "The zoom is sick.", "It is sick."};
        String study = server.study("loop", texts);
        server.study("control", texts);
        for (int pair = 0; pair < 2; pair++) {
            var players = List.of(server.newPlayer(), server.newPlayer());
            server.pair(study, FEATURE_GUESS, players.getFirst(), players.get(1));
            int describer = players.getFirst().partner().role().equals("guesser") ? 0 : 1;
            players.get(describer).move("hint", new Hint(Hint.Frame.GOOD, "sick"));
            players.get(describer).catchUp();
            players.get(1 - describer).move("guess", "zoom");
            players.forEach(player -> player.await(View.Stage.REVEALING));
        }

        assertThat(mined("control")).endsWith("zoom negative 0", "() negative 0");
        assertThat(mined("loop")).endsWith("zoom positive 0", "(zoom) positive 0");
        assertThat(entry("loop", "sick"))
                .extracting(LexiconLine::polarity, LexiconLine::together, LexiconLine::verified)
                .containsExactly(Polarity.POSITIVE, 1 + 2, true);
    }

    @Test
    void retrainingIsRefusedWithTooFewAnswers() {
        assertThat(server.api("POST", "demo", "trainings").body()).contains("too-few-answers", "needs 40");
    }

    private List<String> mined(String study) {
        return server.export(study, "--what", "mined").stream()
                .flatMap(row -> row.get("opinions").valueStream())
                .map(opinion -> opinion.at("/feature/text")
                                .asText("(" + opinion.get("implied").asText("") + ")") + " "
                        + opinion.get("polarity").asText() + " " + opinion.get("support"))
                .toList();
    }

    private LexiconLine entry(String study, String word) {
        server.awaitMining(study);
        return Arrays.stream(server.get(study, "lexicon", LexiconLine[].class))
                .filter(line -> line.word().equals(word))
                .findFirst()
                .orElseThrow();
    }
}
