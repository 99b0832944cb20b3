package hunch.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.SmallGames;
import hunch.engine.Table;
import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Standing;
import hunch.engine.match.View;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FlowTest {
    @Test
    void noSegmentStartsOnceTheMatchHasHadItsTime() {
        var timing = new Timing.Synchronous(Duration.ofSeconds(15), Duration.ofSeconds(10), Duration.ofSeconds(5));
        var table = new Table<>(
                SmallGames.game(SmallGames.LABELS, 2, Mechanism.COLLABORATIVE, timing), 1, Table.ADA, Table.BEN);

        table.deal(SmallGames.picture("cat")).goOn().goOn();
        assertThat(table.view(0).stage()).isEqualTo(View.Stage.DEALING);
        table.deal(SmallGames.picture("dog")).goOn().goOn();

        assertThat(table.view(0).stage()).isEqualTo(View.Stage.OVER);
        assertThat(table.view(0).segment()).isLessThan(table.view(0).segments());
    }

    @Test
    void theProblemWithMostSupportIsAskedFirstAndThenTheOneWithMostGivers() {
        var supported = new Standing(2, 2, 2, 0, Standing.State.OPEN);
        var given = new Standing(3, 0, 3, 0, Standing.State.OPEN);

        assertThat(Stream.of(Standing.UNPLAYED, given, supported).sorted(ProblemSelection.NEAREST_TO_SETTLED.order()))
                .containsExactly(supported, given, Standing.UNPLAYED);
    }
}
