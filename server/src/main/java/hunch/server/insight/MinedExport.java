package hunch.server.insight;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hunch.server.annotation.AnnotatedCells;
import hunch.server.annotation.MarkedOpinion;
import hunch.server.harvest.Export;
import hunch.server.interchange.Labelled;
import hunch.server.mining.StudyMiner;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Every row of a study as its miner reads it, with the accepted answers in their place. */
public final class MinedExport implements Export {
    private static final int PAGE = 100;

    record Opinion(@JsonUnwrapped MarkedOpinion opinion, int support) {
        List<Object> cells() {
            return Stream.concat(
                            AnnotatedCells.of(opinion.feature(), opinion.words(), opinion.polarity()).stream(),
                            Stream.<Object>of(
                                    support,
                                    opinion.confidence().orElseThrow(),
                                    opinion.implied().orElse("")))
                    .toList();
        }
    }

    record Mined(
            String id,
            String text,
            List<Opinion> opinions,
            boolean rehearsal,
            @JsonRawValue String fields) implements Export.RowLine {
        @Override
        public Labelled labelled() {
            var plain = opinions.stream()
                    .map(Opinion::opinion)
                    .map(MarkedOpinion::plain)
                    .toList();
            return new Labelled(id, text, plain, Labelled.Status.MINED, rehearsal, fields);
        }

        @Override
        public List<List<Object>> cells() {
            return AnnotatedCells.rows(
                    List.of(id, text),
                    opinions.stream().map(Opinion::cells).toList(),
                    AnnotatedCells.COLUMNS.size() + 3,
                    List.of(rehearsal, fields));
        }
    }

    private final Study study;
    private final StudyMiner miner;
    private int lastOrdinal;

    public MinedExport(Study study, StudyMiner miner) {
        this.study = study;
        this.miner = miner;
    }

    @Override
    public List<String> columns() {
        return Stream.of(
                        List.of("id", "text"),
                        AnnotatedCells.COLUMNS,
                        List.of("support", "confidence", "implied", "rehearsal", "fields"))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Optional<List<Line>> next(Handle handle) {
        var rows = StudyRows.after(handle, study.id(), lastOrdinal, PAGE);
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        lastOrdinal = rows.getLast().ordinal();
        return Optional.of(miner.readAll(handle, rows).stream().map(this::line).toList());
    }

    private Line line(StudyMiner.Read read) {
        var row = read.row();
        var opinions = read.opinions().stream()
                .map(supported -> new Opinion(
                        MarkedOpinion.of(supported.opinion(), row.text(), miner.teaching()), supported.support()));
        return new Mined(row.id(), row.text(), opinions.toList(), study.rehearsal(), row.fields());
    }
}
