package hunch.server.harvest;

import hunch.engine.model.Game;
import hunch.server.game.WebPage;
import hunch.server.platform.Json;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.PlayedProblems;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The tags accepted in TagTwins. */
record TagExport(Study study, Game<String> game, Referee referee, Acceptance acceptance, PlayedProblems problems)
        implements Export {
    record HarvestedTag(String url, String title, String tag, int support, double confidence, boolean rehearsal)
            implements Export.Line {
        @Override
        public List<List<Object>> cells() {
            return List.of(List.of(url, title, tag, support, confidence, rehearsal));
        }
    }

    TagExport(Study study, Game<String> game, Referee referee, Acceptance acceptance) {
        this(study, game, referee, acceptance, new PlayedProblems(study.id(), game.name()));
    }

    @Override
    public List<String> columns() {
        return List.of("url", "title", "tag", "support", "confidence", "rehearsal");
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        return problems.next(handle)
                .map(page -> referee.ballots(handle, game, page).stream()
                        .flatMap(this::lines)
                        .toList());
    }

    private Stream<Export.Line> lines(Ballot<String> ballot) {
        var page = Json.read(ballot.problem().content(), WebPage.class);
        return ballot.accepted(acceptance).stream()
                .map(tag -> new HarvestedTag(
                        page.address(),
                        page.title(),
                        tag.answer(),
                        tag.support(),
                        tag.confidence(),
                        study.rehearsal()));
    }
}
