package hunch.engine.tagtwins;

import static hunch.engine.Table.ADA;
import static hunch.engine.Table.BEN;
import static hunch.engine.Table.CAI;
import static hunch.engine.structure.InputAgreement.CALL;
import static hunch.engine.tagtwins.TagTwins.TAG;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.Samples;
import hunch.engine.Table;
import hunch.engine.extraction.Vote;
import hunch.engine.model.Game;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TagTwinsTest {
    private static final Game<String> GAME = TagTwins.game(Samples.VOCABULARY);

    @Test
    void titleWordsCopiesAndRudeTagsAreRefusedAndNobodyCallsBeforeTagging() {
        var table =
                new Table<>(GAME, 1, ADA, BEN).deal(Samples.page("Slow bread")).act(1, TAG, "sour dough");

        assertThat(Stream.of("Breads", "br ead", "br3ad rolls", "Sourdough", "blast", "a, b", "oven")
                        .map(tag -> table.answerTo(0, TAG, tag)))
                .containsExactly(
                        "gives-secret-away",
                        "gives-secret-away",
                        "gives-secret-away",
                        "repeated",
                        "offensive",
                        "invalid-answer",
                        "accepted");
        assertThat(table.answerTo(0, CALL, true)).isEqualTo("out-of-turn");
    }

    @Test
    void aPairWinsOnlyTogetherButInAGroupEachRightCallDoes() {
        var pair = new Table<>(GAME, 1, ADA, BEN)
                .deal(Samples.page("Slow bread"))
                .act(0, TAG, "oven")
                .act(1, TAG, "yeast")
                .act(0, CALL, true)
                .act(1, CALL, false);
        var group = new Table<>(GAME.hybrid(3), 1, ADA, BEN, CAI)
                .deal(Samples.page("Slow bread"))
                .act(0, TAG, "oven")
                .act(1, TAG, "yeast")
                .act(2, TAG, "baking")
                .act(0, CALL, true)
                .act(1, CALL, false)
                .act(2, CALL, true);

        assertThat(pair.scores()).containsExactly(0, 0);
        assertThat(pair.votes())
                .flatMap(Vote::claims)
                .allMatch(claim -> claim.confirmedBy().isEmpty());
        assertThat(group.scores()).containsExactly(100, 0, 130);
    }
}
