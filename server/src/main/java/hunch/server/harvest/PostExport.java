package hunch.server.harvest;

import com.fasterxml.jackson.annotation.JsonRawValue;
import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.buyornot.Call;
import hunch.engine.opinionmatch.Span;
import hunch.server.annotation.Marked;
import hunch.server.intent.Posts;
import hunch.server.intent.ScoredPost;
import hunch.server.problem.Acceptance;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Every imported post, in order, with its label from BuyOrNot and its model's score. */
record PostExport(Study study, Referee referee, Acceptance acceptance, boolean onlySettled, RowPages pages)
        implements Export {

    /** The action and the thing are the players' where there is a {@code label}, and otherwise the model's. */
    record Labelled(
            String id,
            String text,
            Optional<Integer> label,
            int support,
            Optional<Double> confidence,
            Optional<Double> score,
            Optional<Marked> action,
            Optional<Marked> thing,
            boolean gold,
            boolean rehearsal,
            @JsonRawValue String fields)
            implements Export.Line {
        @Override
        public List<List<Object>> cells() {
            return List.of(List.of(
                    id,
                    text,
                    cell(label),
                    support,
                    cell(confidence),
                    cell(score),
                    cell(action.map(Marked::text)),
                    cell(thing.map(Marked::text)),
                    gold,
                    rehearsal,
                    fields));
        }

        private static Object cell(Optional<?> value) {
            return value.isPresent() ? value.get() : "";
        }
    }

    PostExport(Study study, Referee referee, Acceptance acceptance, boolean onlySettled) {
        this(study, referee, acceptance, onlySettled, new RowPages(study.id()));
    }

    @Override
    public List<String> columns() {
        return List.of(
                "id",
                "text",
                "label",
                "support",
                "confidence",
                "score",
                "action",
                "thing",
                "gold",
                "rehearsal",
                "fields");
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        var rows = pages.next(handle);
        if (rows.isEmpty()) {
            return Optional.empty();
        }

        var ids = rows.stream().map(row -> row.passages().getFirst().problem()).collect(Collectors.toSet());
        var readings = Posts.readings(handle, study.id(), ids);
        var labels = referee.ballots(handle, BuyOrNot.GAME, Problems.withIds(handle, ids)).stream()
                .collect(Collectors.toMap(
                        ballot -> ballot.problem().id(),
                        ballot -> ballot.accepted(acceptance).stream().findFirst()));
        return Optional.of(rows.stream()
                .map(row -> {
                    long id = row.passages().getFirst().problem();
                    return line(
                            row,
                            labels.getOrDefault(id, Optional.empty()),
                            Optional.ofNullable(readings.get(id)).map(scored -> scored.at(ScoredPost.USUAL_THRESHOLD)));
                })
                .filter(line -> !onlySettled || line.label().isPresent())
                .<Export.Line>map(line -> line)
                .toList());
    }

    private Labelled line(StudyRows.Stored row, Optional<Ballot.Weighed<Call>> label, Optional<ScoredPost> scored) {
        var call = label.map(Ballot.Weighed::answer);
        Function<Span, Marked> marked = span -> Marked.of(span, row.text());
        return new Labelled(
                row.id(),
                row.text(),
                call.map(made -> made.intent() ? 1 : 0),
                label.map(Ballot.Weighed::support).orElse(0),
                label.map(Ballot.Weighed::confidence),
                scored.map(ScoredPost::score),
                call.isPresent() ? call.get().action().map(marked) : scored.flatMap(ScoredPost::action),
                call.isPresent() ? call.get().thing().map(marked) : scored.flatMap(ScoredPost::thing),
                label.filter(Ballot.Weighed::gold).isPresent(),
                study.rehearsal(),
                row.fields());
    }
}
