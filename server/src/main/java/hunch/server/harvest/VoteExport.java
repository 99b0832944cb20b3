package hunch.server.harvest;

import hunch.engine.extraction.Vote;
import hunch.engine.model.Occupant;
import hunch.server.game.HostedGame;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.problem.Votes;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** What each person said about each problem of one game. A replay of a vote is not listed again. */
record VoteExport<A>(Study study, HostedGame<A> hosted, PlayedProblems problems) implements Export {
    record Answer(Object answer, List<String> confirmedBy) {}

    record Cast(
            String problem,
            String text,
            String player,
            String segment,
            Occupant.Kind partner,
            boolean counts,
            List<Answer> answers,
            boolean rehearsal)
            implements Line {
        @Override
        public List<List<Object>> cells() {
            return List.of(List.of(
                    problem, text, player, segment, Json.name(partner), counts, Json.write(answers), rehearsal));
        }
    }

    @Override
    public List<String> columns() {
        return List.of("problem", "text", "player", "segment", "partner", "counts", "answers", "rehearsal");
    }

    @Override
    public Optional<List<Line>> next(Handle handle) {
        return problems.next(handle, problem -> {
            String text = hosted.text(problem.content());
            return Votes.all(handle, hosted.game(), problem.id()).stream()
                    .filter(cast -> !cast.replayed())
                    .map(cast -> new Cast(
                            Ids.text(problem.id()),
                            text,
                            study.pseudonym(cast.vote().person()),
                            cast.segment().text(),
                            cast.partner(),
                            cast.counts(),
                            answers(cast.vote()),
                            study.rehearsal()));
        });
    }

    private List<Answer> answers(Vote<A> vote) {
        return vote.claims().stream()
                .map(claim -> new Answer(
                        claim.answer(),
                        claim.confirmedBy().stream().map(study::pseudonym).toList()))
                .toList();
    }
}
