package hunch.engine.opinionmatch;

import static hunch.engine.Samples.BATTERY_IS_BAD;
import static hunch.engine.Samples.ZOOM_IS_GOOD;
import static hunch.engine.Samples.opinion;
import static hunch.engine.Samples.passage;
import static hunch.engine.Samples.reading;
import static hunch.engine.Table.ADA;
import static hunch.engine.Table.BEN;
import static hunch.engine.Table.CAI;
import static hunch.engine.opinionmatch.OpinionMatch.GAME;
import static hunch.engine.opinionmatch.OpinionMatch.LOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.engine.Samples;
import hunch.engine.Table;
import hunch.engine.extraction.Standing;
import hunch.engine.extraction.Tally;
import hunch.engine.extraction.Vote;
import hunch.engine.match.Command;
import hunch.engine.model.Occupant;
import hunch.engine.model.Reward.Award;
import hunch.engine.opinionmatch.Opinion.Polarity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OpinionMatchTest {
    private final List<Vote<Opinion>> votes = new ArrayList<>();

    @Test
    void overlappingFeaturesMatchAndTheHarvestTakesTheMostVotedSpans() {
        play(ADA, opinion("battery", "is poor", Polarity.NEGATIVE), BEN, BATTERY_IS_BAD);
        play(CAI, BATTERY_IS_BAD, Occupant.live(4), opinion("life", "poor", Polarity.NEGATIVE));

        assertThat(tally().counts()).containsExactly(new Tally.Count<>(BATTERY_IS_BAD, 4, 4));
    }

    @Test
    void opinionsMatchOnlyWithEqualPolarityAndBothOrNeitherNamed() {
        var unnamed = opinion("", "poor", Polarity.NEGATIVE);

        assertThat(unnamed.matches(opinion("", "great", Polarity.NEGATIVE))).isTrue();
        assertThat(unnamed.matches(BATTERY_IS_BAD)).isFalse();
        assertThat(BATTERY_IS_BAD.matches(opinion("battery", "poor", Polarity.NEUTRAL)))
                .isFalse();
        assertThat(Opinion.NONE.matches(unnamed)).isFalse();
    }

    @Test
    void aReplayAddsNoSupportForItsAuthorASecondTime() {
        play(ADA, BATTERY_IS_BAD, BEN, BATTERY_IS_BAD);
        play(CAI, BATTERY_IS_BAD, Occupant.replayOf(ADA.person()), BATTERY_IS_BAD);

        assertThat(tally().counts().getFirst().support()).isEqualTo(3);
        assertThat(GAME.extraction().standing(tally()).state()).isEqualTo(Standing.State.SETTLED);
    }

    @Test
    void agreeingWithTheHouseVerifiesNothingUntilAPersonAgreesWithTheReplay() {
        play(ADA, BATTERY_IS_BAD, Occupant.HOUSE, BATTERY_IS_BAD);
        assertThat(tally().counts()).containsExactly(new Tally.Count<>(BATTERY_IS_BAD, 1, 0));

        play(BEN, BATTERY_IS_BAD, Occupant.replayOf(ADA.person()), BATTERY_IS_BAD);
        assertThat(tally().counts()).containsExactly(new Tally.Count<>(BATTERY_IS_BAD, 2, 2));
    }

    @Test
    void onePairCannotSettleAnythingByRepeatingIt() {
        for (int i = 0; i < 5; i++) {
            play(ADA, BATTERY_IS_BAD, BEN, BATTERY_IS_BAD);
        }
        assertThat(tally().accepted(3)).isEmpty();
    }

    @Test
    void aPassageStaysOpenWhileASecondAnswerIsNearAndRetiresAfterTenVotes() {
        play(ADA, BATTERY_IS_BAD, BEN, BATTERY_IS_BAD);
        play(CAI, BATTERY_IS_BAD, Occupant.replayOf(ADA.person()), BATTERY_IS_BAD);
        play(Occupant.live(4), ZOOM_IS_GOOD, Occupant.live(5), ZOOM_IS_GOOD);
        assertThat(GAME.extraction().standing(tally()).isOpen()).isTrue();

        votes.clear();
        for (int pair = 0; pair < 5; pair++) {
            play(Occupant.live(10 + pair), BATTERY_IS_BAD, Occupant.live(20 + pair), ZOOM_IS_GOOD);
        }
        assertThat(GAME.extraction().standing(tally()).state()).isEqualTo(Standing.State.SPLIT);
    }

    @Test
    void agreeingWhereTheMinerWasWrongAndWhereOthersMissedItEarnsMore() {
        var othersSawOnlyTheZoom =
                passage().with(OpinionMatch.EARLIER, new Tally<>(2, 0, List.of(new Tally.Count<>(ZOOM_IS_GOOD, 2, 2))));
        var table = new Table<>(GAME, 1, ADA, BEN).deal(othersSawOnlyTheZoom);

        table.act(0, LOCK, reading(ZOOM_IS_GOOD)).act(1, LOCK, reading(ZOOM_IS_GOOD));
        assertThat(table.result().awards().get(1)).extracting(Award::reason).containsExactly("agreement", "same-words");

        table.goOn()
                .deal(othersSawOnlyTheZoom)
                .act(0, LOCK, reading(BATTERY_IS_BAD))
                .act(1, LOCK, reading(BATTERY_IS_BAD));
        assertThat(table.result().awards().get(1))
                .extracting(Award::reason)
                .containsExactly("agreement", "same-words", "rare", "beat-the-miner", "streak");
    }

    @Test
    void aLockIsFinalAndOneThatComesAsTimeRunsOutDoesNotCount() {
        var table = new Table<>(GAME, 1, ADA, BEN).deal(passage()).act(0, LOCK, reading());

        assertThat(table.answerTo(0, LOCK, reading(ZOOM_IS_GOOD))).isEqualTo("out-of-turn");
        assertThat(table.answerTo(new Command.Act(1, 1, LOCK, reading()), 90_000))
                .isEqualTo("too-late");
        assertThat(table.goOn().goOn().deal(passage()).answerTo(new Command.Act(1, 1, LOCK, reading()), 0))
                .isEqualTo("too-late");
    }

    @Test
    void malformedReadingsAreRefused() {
        var table = new Table<>(GAME, 1, ADA, BEN).deal(passage());

        assertThat(List.of(
                        reading(opinion("batt", "poor", Polarity.NEGATIVE)),
                        reading(new Opinion(Optional.of(new Span(4, 400)), List.of(), Polarity.POSITIVE)),
                        reading(opinion(Samples.TEXT, "poor", Polarity.NEGATIVE)),
                        reading(BATTERY_IS_BAD, BATTERY_IS_BAD),
                        reading(BATTERY_IS_BAD, opinion("battery", "poor", Polarity.POSITIVE)),
                        reading(Opinion.NONE, ZOOM_IS_GOOD)))
                .allSatisfy(
                        reading -> assertThat(table.answerTo(0, LOCK, reading)).isEqualTo("invalid-answer"));
    }

    @Test
    void theHouseTakesTheSeatOfAPlayerWhoLeavesButALockAlreadyMadeStaysTheirs() {
        var table = new Table<>(GAME, 1, ADA, BEN).deal(passage()).act(1, LOCK, reading(ZOOM_IS_GOOD));

        table.apply(new Command.Leave(1), 0).act(0, LOCK, reading(ZOOM_IS_GOOD));

        assertThat(table.votes()).extracting(Vote::person).containsExactly(1L, 2L);
        assertThat(table.goOn().view(0).seats().get(1).kind()).isEqualTo(Occupant.Kind.HOUSE);
    }

    @Test
    void nobodyIsDealtTheirOwnRecording() {
        assertThatThrownBy(() -> new Table<>(GAME, 1, ADA, Occupant.replayOf(ADA.person())).deal(passage()))
                .hasMessageContaining("nobody with themselves");
    }

    private void play(Occupant first, Opinion firstSays, Occupant second, Opinion secondSays) {
        votes.addAll(new Table<>(GAME, 1, first, second)
                .deal(passage())
                .act(0, LOCK, reading(firstSays))
                .act(1, LOCK, reading(secondSays))
                .votes());
    }

    private Tally<Opinion> tally() {
        return GAME.extraction().tally(votes);
    }
}
