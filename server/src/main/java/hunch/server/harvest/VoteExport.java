package hunch.server.harvest;

import static java.util.Objects.requireNonNull;

import hunch.engine.model.Occupant;
import hunch.server.game.HostedGame;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.problem.PlayedProblems;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Votes;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What each person said about each problem of one game. A replay of a vote is not listed again. */
record VoteExport<A>(Study study, HostedGame<A> hosted, Referee referee, PlayedProblems problems) implements Export {
    record Answer(Object answer, List<String> confirmedBy) {}

    record Cast(
            String problem,
            String text,
            String player,
            String segment,
            Occupant.Kind partner,
            boolean counts,
            boolean spotted,
            boolean banned,
            boolean room,
            List<Answer> answers,
            boolean rehearsal)
            implements Export.Line {
        @Override
        public List<List<Object>> cells() {
            return List.of(List.of(
                    problem,
                    text,
                    player,
                    segment,
                    Json.name(partner),
                    counts,
                    spotted,
                    banned,
                    room,
                    Json.write(answers),
                    rehearsal));
        }
    }

    VoteExport(Study study, HostedGame<A> hosted, Referee referee) {
        this(study, hosted, referee, new PlayedProblems(study.id(), hosted.name()));
    }

    @Override
    public List<String> columns() {
        return List.of(
                "problem",
                "text",
                "player",
                "segment",
                "partner",
                "counts",
                "spotted",
                "banned",
                "room",
                "answers",
                "rehearsal");
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        return problems.next(handle).map(page -> {
            var texts = page.stream()
                    .collect(Collectors.toMap(Problems.Stored::id, problem -> hosted.text(problem.content())));
            return Votes.original(handle, hosted.game(), page).stream()
                    .map(cast -> line(cast, requireNonNull(texts.get(cast.problemId()))))
                    .toList();
        });
    }

    private Export.Line line(Votes.Cast<A> cast, String text) {
        var vote = cast.vote();
        var answers = vote.claims().stream()
                .map(claim -> new Answer(
                        claim.answer(),
                        claim.confirmedBy().stream().map(study::pseudonym).toList()));
        return new Cast(
                Ids.text(cast.problemId()),
                text,
                study.pseudonym(vote.person()),
                cast.segment().text(),
                cast.partner(),
                cast.counts() && referee.admits(cast),
                referee.isSpotted(vote.person()),
                referee.banned().contains(vote.person()),
                cast.inRoom(),
                answers.toList(),
                study.rehearsal());
    }
}
