package hunch.server.harvest;

import static hunch.engine.opinionmatch.Opinion.Polarity.NEGATIVE;
import static hunch.engine.opinionmatch.Opinion.Polarity.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import de.siegmar.fastcsv.reader.CsvReader;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HarvestTest extends ServerTest {
    @Test
    void offsetsCountCodePoints() {
        playOnce(server.study("emoji", "😍😍 the zoom is great"), player -> player.lock("zoom", "great", POSITIVE));

        assertThat(server.run("export", "--study", "emoji", "--tau", 2).out()).isEqualTo("""
                {"id":"1","text":"😍😍 the zoom is great","opinions":[{"feature":{"start":7,"end":11,"text":"zoom"},\
                "words":[{"start":15,"end":20,"text":"great"}],"polarity":"positive","support":2,"confidence":0.958}],\
                "status":"settled","gold":false,"rehearsal":false,"fields":{}}
                """);
    }

    @Test
    void offsetsInALongRowCountFromItsStart() {
        String study = server.study("long", " ".repeat(306) + "The zoom is great.");
        playOnce(study, player -> player.lock("zoom", "great", POSITIVE));

        assertThat(server.export("long", "--tau", 1)
                        .getFirst()
                        .at("/opinions/0/feature/start")
                        .asInt())
                .isEqualTo(310);
    }

    @Test
    void agreedToHoldNoOpinionIsToldFromNotSettled() {
        String study = server.study("plain", "It came on Tuesday.", "...");
        playOnce(study, TestPlayer::lockNoOpinion);
        assertThat(statuses("plain")).containsExactly("unsettled", "unplayable");

        ada = server.newPlayer();
        ben = server.newPlayer();
        playOnce(study, TestPlayer::lockNoOpinion);

        assertThat(statuses("plain")).containsExactly("no-opinion", "unplayable");
    }

    @Test
    void anExportOfSeveralPagesHasEachRowOnceAndInOrder() {
        server.study("many", Collections.nCopies(1_201, "Fine.").toArray(String[]::new));

        assertThat(server.export("many"))
                .extracting(row -> row.get("id").asInt())
                .isEqualTo(IntStream.rangeClosed(1, 1_201).boxed().toList());
    }

    @Test
    void aTableKeepsTextsWholeAndRunsNoFormula() {
        server.study("cells", "Say \"wow\", then\nstop", "=cmd() is bad", "-1 star");

        var table = CsvReader.builder()
                .ofNamedCsvRecord(server.run("export", "--study", "cells", "--format", "csv")
                        .out());

        assertThat(table.stream().map(row -> row.getField("text")))
                .containsExactly("Say \"wow\", then\nstop", "'=cmd() is bad", "'-1 star");
    }

    @Test
    void idsAndOtherColumnsComeBackOutAndAFileGoesInOnce() {
        var file = server.file("shop.csv", "id,stars,comment\nr7,5,The zoom is great.\n");
        server.run("import", file, "--study", "shop").lines();

        assertThat(server.run("import", file, "--study", "shop").err()).contains("already holds");
        assertThat(server.export("shop"))
                .extracting(
                        row -> row.get("id").asText(),
                        row -> row.at("/fields/stars").asText())
                .containsExactly(tuple("r7", "5"));
    }

    @Test
    void aPlayerHasADifferentPseudonymInEachStudy() {
        playOnce(server.study("one", "The zoom is great."), TestPlayer::lockNoOpinion);
        playOnce(server.study("two", "The zoom is great."), TestPlayer::lockNoOpinion);

        assertThat(Stream.of("one", "two")
                        .flatMap(study -> server.export(study, "--what", "votes").stream())
                        .map(vote -> vote.get("player").asText()))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void thePageGroupsWhatIsAgreedByFeature() {
        playOnce(server.study("page", "The Battery is weak."), player -> player.lock("Battery", "weak", NEGATIVE));

        assertThat(server.get("page", "harvest", Harvest.class).features())
                .singleElement()
                .satisfies(feature -> {
                    assertThat(feature.name()).contains("battery");
                    assertThat(feature.pending()).isEqualTo(1);
                    assertThat(feature.words()).containsExactly(new Harvest.Word("weak", NEGATIVE, 1, false));
                });
    }

    private Stream<String> statuses(String study) {
        return server.export(study).stream().map(row -> row.get("status").asText());
    }
}
