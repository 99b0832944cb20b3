package hunch.engine.structure;

import static hunch.engine.SmallGames.CHARADES;
import static hunch.engine.SmallGames.CRITIC_AND_READER;
import static hunch.engine.SmallGames.GUESS;
import static hunch.engine.SmallGames.JURY;
import static hunch.engine.SmallGames.LABELS;
import static hunch.engine.SmallGames.SAY;
import static hunch.engine.SmallGames.TIMED;
import static hunch.engine.SmallGames.TWINS;
import static hunch.engine.SmallGames.game;
import static hunch.engine.SmallGames.picture;
import static hunch.engine.Table.ADA;
import static hunch.engine.Table.BEN;
import static hunch.engine.Table.CAI;
import static hunch.engine.design.Mechanism.COLLABORATIVE;
import static hunch.engine.design.Mechanism.COMPETITIVE;
import static hunch.engine.design.Mechanism.HYBRID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.engine.Table;
import hunch.engine.extraction.Vote;
import hunch.engine.extraction.Vote.Claim;
import hunch.engine.match.Command;
import hunch.engine.match.View;
import hunch.engine.model.Occupant;
import hunch.engine.model.Timing;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StructuresTest {
    @Test
    void outputAgreementGoesOnUntilTwoAgreeAndAHybridPaysOnlyThem() {
        var table = new Table<>(game(LABELS, 3, HYBRID, TIMED), 1, ADA, BEN, CAI).deal(picture("cat"));
        table.act(0, SAY, "cat").act(1, SAY, "pet").act(2, SAY, "fur");
        assertThat(table.view(0).stage()).isEqualTo(View.Stage.PLAYING);

        table.act(2, SAY, "cat");

        assertThat(table.scores()).containsExactly(10, 0, 10);
        assertThat(table.votes().getFirst().claims()).containsExactly(new Claim<>("cat", List.of(3L)));
    }

    @Test
    void inputAgreementDealsBothCasesAndIsWonByCallingRightly() {
        Set<Boolean> cases = new HashSet<>();
        for (long seed = 0; seed < 20; seed++) {
            var table = new Table<>(game(TWINS, 2, COLLABORATIVE, TIMED), seed, ADA, BEN)
                    .deal(picture("cat"), picture("dog"));
            boolean same = table.view(0).inputs().equals(table.view(1).inputs());
            cases.add(same);

            table.act(0, SAY, "furry")
                    .act(1, SAY, "soft")
                    .act(1, InputAgreement.CALL, same)
                    .act(0, SAY, "unseen")
                    .act(0, InputAgreement.CALL, same);

            assertThat(table.scores()).containsExactly(10, 10);
            assertThat(table.votes().getFirst().claims())
                    .containsExactly(new Claim<>("furry", List.of(2L)), new Claim<>("unseen", List.of()));
        }
        assertThat(cases).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void aReplayMakesNoCallAndSoVerifiesNothing() {
        var table =
                new Table<>(game(TWINS, 1, COLLABORATIVE, TIMED), 1, ADA, Occupant.replayOf(2)).deal(picture("cat"));

        table.act(0, SAY, "furry").act(1, SAY, "purrs").act(0, InputAgreement.CALL, true);

        assertThat(table.votes())
                .containsExactly(
                        new Vote<>(1, List.of(new Claim<>("furry", List.of()))),
                        new Vote<>(2, List.of(new Claim<>("purrs", List.of(1L)))));
    }

    @Test
    void aHybridInversionPaysTheDescriberAndThoseWhoGuessRightly() {
        var table = new Table<>(game(CHARADES, 3, HYBRID, TIMED), 1, ADA, BEN, CAI).deal(picture("cat"));

        table.act(0, SAY, "purrs").act(1, GUESS, "car").act(2, GUESS, "cat").pass(1);

        assertThat(table.scores()).containsExactly(10, 0, 10);
        assertThat(table.goOn().view(0).seats())
                .extracting(View.SeatView::role)
                .containsExactly("guesser", "viewer", "guesser");
    }

    @Test
    void anAsynchronousCompetitiveInversionWaitsForDaysAndPaysOnlyTheGuesser() {
        var table = new Table<>(game(CHARADES, 2, COMPETITIVE, new Timing.Asynchronous()), 1, ADA, BEN)
                .deal(picture("cat"));

        table.act(0, SAY, "purrs")
                .apply(new Command.Tick(), Duration.ofDays(3).toMillis())
                .act(1, GUESS, "cat");

        assertThat(table.scores()).containsExactly(0, 10);
    }

    @Test
    void outputOptimisationShowsEachRoundOnceItIsCompleteAndHarvestsOnlyTheBlindOne() {
        var table = new Table<>(game(JURY, 2, COLLABORATIVE, TIMED), 1, ADA, BEN).deal(picture("cat"));

        table.act(0, SAY, "cute");
        assertThat(table.view(1).moves().getFirst().value()).isEmpty();
        assertThat(table.answerTo(0, SAY, "again")).isEqualTo("out-of-turn");
        table.act(1, SAY, "ugly");
        assertThat(table.view(1).moves().getFirst().value()).contains("cute");
        table.act(0, SAY, "cute").act(1, SAY, "cute");

        assertThat(table.scores()).containsExactly(10, 10);
        assertThat(table.votes())
                .containsExactly(
                        new Vote<>(1, List.of(new Claim<>("cute", List.of()))),
                        new Vote<>(2, List.of(new Claim<>("ugly", List.of()))));
    }

    @Test
    void asymmetricOutputOptimisationShowsEachRoleItsOwnKnowledge() {
        var table = new Table<>(game(CRITIC_AND_READER, 2, COMPETITIVE, TIMED), 1, ADA, BEN).deal(picture("cat"));

        assertThat(table.view(0).inputs()).containsExactly(Map.of("picture", "picture-of-cat"));
        assertThat(table.view(1).inputs()).containsExactly(Map.of("caption", "cat"));
    }

    @Test
    void aDefinitionThatTheThesisForbidsIsRefusedWithTheReason() {
        assertThatThrownBy(() -> game(LABELS, 2, COMPETITIVE, TIMED))
                .hasMessageContaining("cannot be competitive")
                .hasMessageContaining("Table 4.2");
        assertThatThrownBy(() -> game(TWINS, 2, COMPETITIVE, TIMED)).hasMessageContaining("cannot be competitive");
        assertThatThrownBy(() -> game(LABELS, 1, COLLABORATIVE, TIMED)).hasMessageContaining("single player");
        assertThatThrownBy(() -> game(CHARADES, 3, COLLABORATIVE, TIMED)).hasMessageContaining("only a hybrid game");
    }
}
