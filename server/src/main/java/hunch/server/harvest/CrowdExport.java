package hunch.server.harvest;

import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.problem.PlayedProblems;
import hunch.server.problem.Referee;
import hunch.server.problem.Votes;
import hunch.server.quality.Units;
import hunch.server.study.Study;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The votes of OpinionMatch as a label from each worker for each task, the tasks being the passages' {@link Units}. */
record CrowdExport(Study study, Referee referee, PlayedProblems problems) implements Export {
    CrowdExport(Study study, Referee referee) {
        this(study, referee, new PlayedProblems(study.id(), OpinionMatch.GAME.name()));
    }

    @Override
    public List<String> columns() {
        return List.of("task", "worker", "label", "partner", "spotted", "rehearsal");
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        return problems.next(handle)
                .map(page -> Votes.original(handle, OpinionMatch.GAME, page).stream()
                        .filter(cast ->
                                referee.admits(cast) && !cast.vote().claims().isEmpty())
                        .collect(Collectors.groupingBy(Votes.Cast::problemId, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .flatMap(this::lines)
                        .toList());
    }

    private Stream<Export.Line> lines(List<Votes.Cast<Opinion>> casts) {
        return Units.of(casts.stream().map(Votes.Cast::vote).toList()).stream()
                .map(unit -> () -> IntStream.range(0, casts.size())
                        .mapToObj(index -> {
                            var cast = casts.get(index);
                            long person = cast.vote().person();
                            return List.<Object>of(
                                    Ids.text(cast.problemId()) + ":" + unit.name(),
                                    study.pseudonym(person),
                                    unit.labels().get(index),
                                    Json.name(cast.partner()),
                                    referee.isSpotted(person),
                                    study.rehearsal());
                        })
                        .toList());
    }
}
