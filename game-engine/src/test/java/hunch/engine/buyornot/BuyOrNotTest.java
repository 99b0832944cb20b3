package hunch.engine.buyornot;

import static hunch.engine.Table.ADA;
import static hunch.engine.Table.BEN;
import static hunch.engine.Table.CAI;
import static hunch.engine.buyornot.BuyOrNot.VOTE;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.Samples;
import hunch.engine.Table;
import hunch.engine.model.Occupant;
import hunch.engine.opinionmatch.Span;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BuyOrNotTest {
    private static final Call YES = Call.bare(true);
    private static final Call NO = Call.bare(false);

    @Test
    void thoseWhoDifferSeeEachOtherAndMayChangeButOnlyBlindVotesAreKept() {
        var table = new Table<>(BuyOrNot.GAME, 1, ADA, BEN, CAI)
                .deal(Samples.post())
                .act(0, VOTE, YES)
                .act(1, VOTE, YES);
        assertThat(table.view(2).moves()).allMatch(move -> move.value().isEmpty());
        table.act(2, VOTE, NO).act(0, VOTE, YES).act(1, VOTE, YES).act(2, VOTE, YES);

        assertThat(table.votes())
                .extracting(vote -> vote.claims().getFirst().answer())
                .containsExactly(YES, YES, NO);
        assertThat(table.scores()).containsExactly(100 + 30 + 50, 100 + 30 + 50, 20);
    }

    @Test
    void aUnanimousBlindVoteEndsTheSegment() {
        assertThat(new Table<>(BuyOrNot.GAME, 1, ADA, BEN)
                        .deal(Samples.post())
                        .act(0, VOTE, NO)
                        .act(1, VOTE, NO)
                        .scores())
                .containsExactly(60, 60);
    }

    @Test
    void aRecordingStaysWithItsBlindVote() {
        var table = new Table<>(BuyOrNot.GAME, 1, ADA, Occupant.replayOf(2))
                .deal(Samples.post())
                .act(1, VOTE, NO)
                .act(0, VOTE, YES);

        assertThat(table.view(1).actions()).isEmpty();
        assertThat(table.act(0, VOTE, YES).scores()).containsExactly(0, 0);
    }

    @Test
    void marksAreWholeWordsOfAPostWithIntent() {
        var table = new Table<>(BuyOrNot.GAME, 1, ADA, BEN).deal(Samples.post());

        assertThat(table.answerTo(0, VOTE, new Call(true, Optional.empty(), Optional.of(new Span(1, 2)))))
                .isEqualTo("invalid-answer");
        assertThat(table.answerTo(0, VOTE, new Call(false, Optional.empty(), Optional.of(new Span(0, 3)))))
                .isEqualTo("invalid-answer");
    }
}
