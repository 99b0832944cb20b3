package hunch.engine.featureguess;

import static hunch.engine.Samples.FEATURE_GUESS;
import static hunch.engine.Samples.feature;
import static hunch.engine.Table.ADA;
import static hunch.engine.Table.BEN;
import static hunch.engine.featureguess.FeatureGuess.GUESS;
import static hunch.engine.featureguess.FeatureGuess.HINT;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.Table;
import hunch.engine.extraction.Vote;
import hunch.engine.extraction.Vote.Claim;
import hunch.engine.match.View;
import hunch.engine.model.Nearness;
import hunch.engine.structure.Inversion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeatureGuessTest {
    private static final Hint LONG = new Hint(Hint.Frame.GOOD, "long");

    private final Table<Hint> table = new Table<>(FEATURE_GUESS, 1, ADA, BEN)
            .deal(feature("zoom"), feature("battery life", "runtime"), feature("price"))
            .act(0, Inversion.PICK, 1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "battery",
                "BATTERIES",
                "a long life",
                "runtime",
                "electric cells",
                "batt",
                "bat",
                "lifetime",
                "batterypowered",
                "b a t t e r y",
                "b-a-t-t-e-r-y",
                "l.i.f.e",
                "yrettab",
                "b4tt3ry",
                "l1fe",
                "batery",
                "baaattery",
                "báttery",
                "ｂａｔｔｅｒｙ",
                "bаttеry",
                "bat\u200btery",
                "li fe",
                "el eye ef",
                "starts with b",
                "first letter is b",
                "7 letters",
                "a seven-letter word",
                "three syllables",
                "rhymes with flattery",
                "sounds like knife",
                "B"
            })
    void aHintThatGivesTheSecretAwayIsRefused(String text) {
        assertThat(table.answerTo(0, HINT, free(text))).isEqualTo("gives-secret-away");
    }

    @Test
    void theSecretCannotBeSpelledAcrossHints() {
        table.act(0, HINT, free("then a")).act(0, HINT, free("t"));

        assertThat(table.answerTo(0, HINT, free("t e"))).isEqualTo("gives-secret-away");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "long",
                "lasts all day",
                "300 shots",
                "2 AA",
                "dies in an hour",
                "better in the warm",
                "it is a pain",
                "充電",
                "starts with a full charge",
                "sounds like a bargain",
                "prints 300 long letters"
            })
    void anHonestHintIsAccepted(String text) {
        assertThat(table.answerTo(0, HINT, free(text))).isEqualTo("accepted");
    }

    @Test
    void emptyOverlongAndRepeatedHintsAreRefused() {
        table.act(0, HINT, LONG);

        assertThat(table.answerTo(0, HINT, free(" ?! "))).isEqualTo("invalid-answer");
        assertThat(table.answerTo(0, HINT, free("long ".repeat(20)))).isEqualTo("invalid-answer");
        assertThat(table.answerTo(0, HINT, new Hint(Hint.Frame.GOOD, "Long!"))).isEqualTo("repeated");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "battery life",
                "The Battery Life!",
                "batterylife",
                "batteries life",
                "runtimes",
                "batery life",
                "rumtime",
                "run time"
            })
    void formsAndSynonymsAreRightGuessesAndConfirmTheHints(String guess) {
        table.act(0, HINT, LONG).act(1, GUESS, guess);

        assertThat(table.votes()).containsExactly(new Vote<>(1, List.of(new Claim<>(LONG, List.of(2L)))));
        assertThat(table.result().verdict().statements().getFirst().problem()).isEqualTo(1);
    }

    @Test
    void aWrongGuessLetsTheSegmentGoOnAndANearOneIsMarked() {
        table.act(0, HINT, LONG).act(1, GUESS, "strap").act(1, GUESS, "battery");

        assertThat(table.view(1).moves())
                .flatMap(move -> move.nearness().stream().toList())
                .containsExactly(Nearness.WRONG, Nearness.CLOSE);
        assertThat(table.view(1).actions()).contains("guess");
    }

    @Test
    void hintsThatNobodySolvedAreKeptButUnconfirmed() {
        table.act(0, HINT, LONG).pass(1);

        assertThat(table.votes()).containsExactly(new Vote<>(1, List.of(new Claim<>(LONG, List.of()))));
        assertThat(table.scores()).containsExactly(0, 0);
    }

    @Test
    void guessingWaitsForAHintAndRolesSwap() {
        assertThat(table.answerTo(1, GUESS, "zoom")).isEqualTo("out-of-turn");
        assertThat(table.answerTo(1, HINT, LONG)).isEqualTo("out-of-turn");

        assertThat(table.pass(0).goOn().view(0).seats())
                .extracting(View.SeatView::role)
                .containsExactly("guesser", "describer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"buttery life", "electric cells"})
    void aRealWordOneLetterOffOrARelatedWordIsOnlyClose(String guess) {
        table.act(0, HINT, LONG).act(1, GUESS, guess);

        assertThat(table.view(1).moves().getLast().nearness()).contains(Nearness.CLOSE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"blast", "BL4ST it", "bigBlast", "blast99"})
    void anOffensiveHintOrGuessIsRefused(String text) {
        table.act(0, HINT, LONG);

        assertThat(table.answerTo(0, HINT, free(text))).isEqualTo("offensive");
        assertThat(table.answerTo(1, GUESS, text)).isEqualTo("offensive");
    }

    private static Hint free(String text) {
        return new Hint(Hint.Frame.FREE, text);
    }
}
