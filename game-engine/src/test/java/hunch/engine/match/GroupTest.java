package hunch.engine.match;

import static hunch.engine.Samples.BATTERY_IS_BAD;
import static hunch.engine.Samples.FEATURE_GUESS;
import static hunch.engine.Samples.ZOOM_IS_GOOD;
import static hunch.engine.Samples.feature;
import static hunch.engine.Samples.passage;
import static hunch.engine.Samples.reading;
import static hunch.engine.Table.ADA;
import static hunch.engine.Table.BEN;
import static hunch.engine.Table.CAI;
import static hunch.engine.featureguess.FeatureGuess.GUESS;
import static hunch.engine.featureguess.FeatureGuess.HINT;
import static hunch.engine.opinionmatch.OpinionMatch.LOCK;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.Table;
import hunch.engine.extraction.Vote;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Occupant;
import hunch.engine.opinionmatch.OpinionMatch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupTest {
    private static final Hint LONG = new Hint(Hint.Frame.GOOD, "long");
    private static final Hint SHORT = new Hint(Hint.Frame.BAD, "short");

    private final Table<Hint> table =
            new Table<>(FEATURE_GUESS.hybrid(12).racing(), 1, ADA, BEN, CAI).deal(feature("battery life"));

    @Test
    void theFirstToGuessEarnsMostAndAHintIsConfirmedOnlyByThoseWhoSawIt() {
        table.act(0, HINT, LONG).act(2, GUESS, "strap").act(2, GUESS, "battery life");
        table.act(0, HINT, SHORT).act(1, GUESS, "battery life");

        assertThat(table.scores()).containsExactly(100 + 100 + 30 + 10, 100 + 80 + 30 + 30 + 60, 100 + 100 + 30 + 100);
        assertThat(table.votes().getFirst().claims())
                .containsExactly(new Vote.Claim<>(LONG, List.of(3L, 2L)), new Vote.Claim<>(SHORT, List.of(2L)));
    }

    @Test
    void theFirstToAgreeEarnsMostAndWhoeverDiffersEarnsNothing() {
        var readers = new Table<>(OpinionMatch.GAME.hybrid(12).racing(), 1, ADA, BEN, CAI).deal(passage());
        readers.act(1, LOCK, reading(BATTERY_IS_BAD))
                .act(2, LOCK, reading(ZOOM_IS_GOOD))
                .act(0, LOCK, reading(ZOOM_IS_GOOD));

        assertThat(readers.scores()).containsExactly(130 + 60, 0, 130 + 100);
    }

    @Test
    void aRightOrCloseGuessIsHiddenFromThoseStillGuessingWhoGetALastCall() {
        table.act(0, HINT, LONG).act(1, GUESS, "battery").act(1, GUESS, "battery life");

        assertThat(table.view(2).toString() + table.view(View.SPECTATOR))
                .doesNotContain("battery")
                .contains("CLOSE", "RIGHT");
        assertThat(table.view(0).moves().getLast().value()).contains("battery life");
        assertThat(table.view(1).actions()).isEmpty();
        assertThat(table.match().limitMillis()).hasValue(3 + 20_000);
    }

    @Test
    void everyoneDescribesAsOftenWhileOneLeavesAndAnotherJoins() {
        assertThat(table.answerTo(new Command.Join(4, 0), 0)).isEqualTo("out-of-turn");
        table.apply(new Command.Leave(1), 0).pass(0).goOn().apply(new Command.Join(4, 70), 0);

        List<Long> describers = new ArrayList<>();
        while (table.view(0).stage() != View.Stage.OVER) {
            int seat = table.view(0).seats().stream()
                    .map(View.SeatView::role)
                    .toList()
                    .indexOf("describer");
            describers.add(table.match().progress().seats().get(seat).occupant().person());
            table.deal(feature("zoom")).pass(seat).goOn();
        }

        assertThat(describers).containsExactly(3L, 4L, 1L, 3L, 4L);
        assertThat(table.scores()).containsExactly(0, 0, 70);
    }

    @Test
    void theHouseStepsInOnlyForSomeoneLeftAloneAndGivesWayToANewcomer() {
        table.apply(new Command.Leave(1), 0).apply(new Command.Leave(2), 0);
        assertThat(table.view(0).seats()).extracting(View.SeatView::done).containsExactly(false, true, false);

        assertThat(table.pass(0).goOn().view(0).seats())
                .extracting(View.SeatView::kind)
                .containsExactly(Occupant.Kind.LIVE, Occupant.Kind.HOUSE);
        assertThat(table.apply(new Command.Join(4, 0), 0).view(0).seats())
                .extracting(View.SeatView::kind)
                .containsExactly(Occupant.Kind.LIVE, Occupant.Kind.LIVE);
    }
}
