package hunch.server.harvest;

import hunch.engine.featureguess.Hint;
import hunch.engine.model.Game;
import hunch.server.problem.Acceptance;
import hunch.server.problem.PlayedProblems;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The hints accepted in FeatureGuess. */
record HintExport(Study study, Game<Hint> game, Referee referee, Acceptance acceptance, PlayedProblems problems)
        implements Export {
    HintExport(Study study, Game<Hint> game, Referee referee, Acceptance acceptance) {
        this(study, game, referee, acceptance, new PlayedProblems(study.id(), game.name()));
    }

    @Override
    public List<String> columns() {
        return List.of("feature", "hint", "polarity", "support", "confidence", "frame", "rehearsal");
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        return problems.next(handle)
                .map(page -> referee.ballots(handle, game, page).stream()
                        .<Export.Line>flatMap(ballot -> ballot.accepted(acceptance).stream()
                                .map(answer -> HarvestedHint.of(study, ballot, answer)))
                        .toList());
    }
}
