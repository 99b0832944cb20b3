package hunch.server.harvest;

import hunch.engine.featureguess.Hint;
import hunch.engine.model.Game;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The hints accepted in FeatureGuess. */
record HintExport(Study study, Game<Hint> game, int threshold, PlayedProblems problems) implements Export {
    @Override
    public List<String> columns() {
        return List.of("feature", "hint", "polarity", "support", "frame", "rehearsal");
    }

    @Override
    public Optional<List<Line>> next(Handle handle) {
        return problems.next(handle, problem -> HarvestedHint.of(handle, study, game, problem, threshold));
    }
}
