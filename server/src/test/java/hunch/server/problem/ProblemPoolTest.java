package hunch.server.problem;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.extraction.Standing;
import hunch.engine.model.ProblemSelection;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProblemPoolTest {
    private final ProblemPool pool = new ProblemPool(ProblemSelection.NEAREST_TO_SETTLED);
    private final Random random = new Random(1);

    @Test
    void whatTheMinerDoubtsIsAskedFirstExceptOfALoneNewcomer() {
        pool.update(Map.of(1L, Standing.UNPLAYED, 2L, Standing.UNPLAYED, 3L, Standing.UNPLAYED));
        pool.doubt(Map.of(1L, 0.3, 2L, 0.0, 3L, 0.9));

        assertThat(pool.choose(1, _ -> false, Set.of(), false, random)).containsExactly(3L);
        assertThat(pool.easierThan(3, random)).isEqualTo(2);

        pool.update(3, new Standing(1, 0, 1, 0, Standing.State.OPEN));
        assertThat(pool.easierThan(3, random)).isEqualTo(3);
    }
}
