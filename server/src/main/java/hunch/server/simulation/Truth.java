package hunch.server.simulation;

import hunch.engine.featureguess.Hint;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import hunch.server.annotation.Annotations;
import hunch.server.input.TextFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The annotated records that honest simulated players answer from. */
public final class Truth {
    private record Annotated(String text, List<Opinion> opinions) {}

    private final List<Annotated> records = new ArrayList<>();
    private final Map<String, Annotated> byText = new HashMap<>();
    private final Map<String, List<Hint>> hints = new HashMap<>();

    private Truth() {}

    public static Truth read(TextFile file) {
        var truth = new Truth();
        return file.read(rows -> {
            rows.forEachRemaining(row -> Annotations.opinions(file, row)
                    .ifPresent(opinions -> truth.add(new Annotated(row.text(), opinions))));
            return truth;
        });
    }

    /** The opinions within a passage, with offsets from its start; empty if no record holds it. */
    Optional<List<Opinion>> opinionsIn(String passage) {
        return Optional.ofNullable(byText.get(passage))
                .or(() -> records.stream()
                        .filter(record -> record.text().contains(passage))
                        .findFirst())
                .map(record -> {
                    int start = record.text().codePointCount(0, record.text().indexOf(passage));
                    var whole = new Span(start, start + passage.codePointCount(0, passage.length()));
                    return record.opinions().stream()
                            .filter(opinion -> opinion.spans()
                                    .findFirst()
                                    .map(whole::overlaps)
                                    .orElse(start == 0))
                            .map(opinion -> opinion.shiftedBy(-start))
                            .toList();
                });
    }

    /** The words that judge a feature, once for each time that they do. */
    List<Hint> hintsFor(String feature) {
        return hints.getOrDefault(feature, List.of());
    }

    private void add(Annotated record) {
        records.add(record);
        byText.putIfAbsent(record.text().strip(), record);
        for (var opinion : record.opinions()) {
            var frame = switch (opinion.polarity()) {
                case POSITIVE -> Hint.Frame.GOOD;
                case NEGATIVE -> Hint.Frame.BAD;
                case NEUTRAL, NONE -> Hint.Frame.FREE;
            };
            opinion.feature()
                    .ifPresent(feature -> opinion.words()
                            .forEach(words -> hints.computeIfAbsent(
                                            feature.in(record.text()).toLowerCase(Locale.ROOT), _ -> new ArrayList<>())
                                    .add(new Hint(frame, words.in(record.text())))));
        }
    }
}
