package hunch.server.harvest;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.annotation.AnnotatedCells;
import hunch.server.interchange.Labelled;
import hunch.server.platform.Json;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Every imported row, in order, with the opinions accepted in OpinionMatch. */
record OpinionExport(Study study, Referee referee, Acceptance acceptance, boolean onlySettled, RowPages pages)
        implements Export {

    /** It is {@code gold} if the researcher gave the answers of any of its passages. */
    record Annotated(
            String id,
            String text,
            List<HarvestedOpinion> opinions,
            Labelled.Status status,
            boolean gold,
            boolean rehearsal,
            @JsonRawValue String fields)
            implements Export.RowLine {
        @Override
        public List<List<Object>> cells() {
            return AnnotatedCells.rows(
                    List.of(id, text, Json.name(status)),
                    opinions.stream().map(Annotated::cells).toList(),
                    AnnotatedCells.COLUMNS.size() + 2,
                    List.of(gold, rehearsal, fields));
        }

        @Override
        public Labelled labelled() {
            return new Labelled(
                    id, text, opinions.stream().map(HarvestedOpinion::plain).toList(), status, rehearsal, fields);
        }

        private static List<Object> cells(HarvestedOpinion opinion) {
            return Stream.concat(
                            AnnotatedCells.of(opinion.feature(), opinion.words(), opinion.polarity()).stream(),
                            Stream.<Object>of(opinion.support(), opinion.confidence()))
                    .toList();
        }
    }

    OpinionExport(Study study, Referee referee, Acceptance acceptance, boolean onlySettled) {
        this(study, referee, acceptance, onlySettled, new RowPages(study.id()));
    }

    @Override
    public List<String> columns() {
        return Stream.of(
                        List.of("id", "text", "status"),
                        AnnotatedCells.COLUMNS,
                        List.of("support", "confidence", "gold", "rehearsal", "fields"))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        var rows = pages.next(handle);
        if (rows.isEmpty()) {
            return Optional.empty();
        }

        var problems = Problems.withIds(
                handle,
                rows.stream()
                        .flatMap(row -> row.passages().stream())
                        .map(StudyRows.Placed::problem)
                        .collect(Collectors.toSet()));
        var ballots = referee.ballots(handle, OpinionMatch.GAME, problems).stream()
                .collect(Collectors.toMap(ballot -> ballot.problem().id(), ballot -> ballot));
        return Optional.of(rows.stream()
                .map(row -> annotate(row, ballots))
                .filter(row -> !onlySettled || row.status().isSettled())
                .<Export.Line>map(row -> row)
                .toList());
    }

    private Annotated annotate(StudyRows.Stored row, Map<Long, Ballot<Opinion>> ballots) {
        List<HarvestedOpinion> opinions = new ArrayList<>();
        int answered = 0;
        int dropped = 0;
        boolean gold = false;
        for (var passage : row.passages()) {
            var ballot = requireNonNull(ballots.get(passage.problem()));
            var accepted = ballot.accepted(acceptance);
            answered += accepted.isEmpty() ? 0 : 1;
            dropped += ballot.problem().dropped() ? 1 : 0;
            gold |= accepted.stream().anyMatch(Ballot.Weighed::gold);
            accepted.stream()
                    .filter(answer -> !answer.answer().equals(Opinion.NONE))
                    .map(answer -> HarvestedOpinion.of(answer, row.text(), passage.start()))
                    .sorted(Comparator.comparingInt(HarvestedOpinion::position))
                    .forEach(opinions::add);
        }
        Labelled.Status status;
        if (dropped == row.passages().size()) {
            status = Labelled.Status.UNPLAYABLE;
        } else if (answered < row.passages().size()) {
            status = Labelled.Status.UNSETTLED;
        } else {
            status = opinions.isEmpty() ? Labelled.Status.NO_OPINION : Labelled.Status.SETTLED;
        }
        return new Annotated(row.id(), row.text(), opinions, status, gold, study.rehearsal(), row.fields());
    }
}
