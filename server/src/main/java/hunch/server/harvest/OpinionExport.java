package hunch.server.harvest;

import com.fasterxml.jackson.annotation.JsonRawValue;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.annotation.AnnotatedCells;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.problem.Votes;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Every imported row, in order, with the opinions accepted in OpinionMatch. */
final class OpinionExport implements Export {
    private static final int PAGE = 500;

    enum Status {
        /** Each of its passages has an accepted answer. */
        SETTLED,
        /** For each of its passages, that answer is that it holds no opinion. */
        NO_OPINION,
        UNSETTLED,
        /** It has no words to play with. */
        UNPLAYABLE
    }

    record Annotated(
            String id,
            String text,
            List<HarvestedOpinion> opinions,
            Status status,
            boolean rehearsal,
            @JsonRawValue String fields)
            implements Line {
        @Override
        public List<List<Object>> cells() {
            return AnnotatedCells.rows(
                    List.of(id, text, Json.name(status)),
                    opinions.stream().map(Annotated::cells).toList(),
                    AnnotatedCells.COLUMNS.size() + 2,
                    List.of(rehearsal, fields));
        }

        private static List<Object> cells(HarvestedOpinion opinion) {
            return Stream.concat(
                            AnnotatedCells.of(opinion.feature(), opinion.words(), opinion.polarity()).stream(),
                            Stream.<Object>of(opinion.support(), opinion.confidence()))
                    .toList();
        }
    }

    private final Study study;
    private final int threshold;
    private final Set<Long> played;
    private int lastOrdinal;

    OpinionExport(Handle handle, Study study, int threshold) {
        this.study = study;
        this.threshold = threshold;
        played = Problems.played(handle, study.id(), OpinionMatch.GAME.name());
    }

    @Override
    public List<String> columns() {
        return Stream.of(
                        List.of("id", "text", "status"),
                        AnnotatedCells.COLUMNS,
                        List.of("support", "confidence", "rehearsal", "fields"))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Optional<List<Line>> next(Handle handle) {
        var rows = StudyRows.after(handle, study.id(), lastOrdinal, PAGE);
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        lastOrdinal = rows.get(rows.size() - 1).ordinal();
        return Optional.of(rows.stream().<Line>map(row -> annotate(handle, row)).toList());
    }

    private Annotated annotate(Handle handle, StudyRows.Stored row) {
        List<HarvestedOpinion> opinions = new ArrayList<>();
        int answered = 0;
        for (var passage : row.passages()) {
            if (played.contains(passage.problem())) {
                var tally = Votes.tally(handle, OpinionMatch.GAME, passage.problem());
                var accepted = tally.accepted(threshold);
                answered += accepted.isEmpty() ? 0 : 1;
                accepted.stream()
                        .filter(count -> !count.answer().equals(Opinion.NONE))
                        .map(count -> HarvestedOpinion.of(tally, count, row.text(), passage.start()))
                        .sorted(Comparator.comparingInt(HarvestedOpinion::position))
                        .forEach(opinions::add);
            }
        }
        return new Annotated(
                row.id(),
                row.text(),
                opinions,
                status(row.passages().size(), answered, opinions),
                study.rehearsal(),
                row.fields());
    }

    private static Status status(int passages, int answered, List<HarvestedOpinion> opinions) {
        if (passages == 0) {
            return Status.UNPLAYABLE;
        }
        if (answered < passages) {
            return Status.UNSETTLED;
        }
        return opinions.isEmpty() ? Status.NO_OPINION : Status.SETTLED;
    }
}
