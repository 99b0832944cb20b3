package hunch.server.intake;

import hunch.analytics.text.Range;
import hunch.analytics.text.SentenceSplitter;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import hunch.server.game.Passage;
import hunch.server.interchange.Offsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cuts a row into what players are shown: a short row whole, a longer one by sentences. */
record PassageCutter(SentenceSplitter splitter) {
    private static final int SHORT_ROW_CHARACTERS = 300;

    /** A passage that starts that many code points into its row, and the opinions in it, with offsets from its start. */
    record Cut(int start, Passage passage, List<Opinion> opinions) {}

    /** No cut falls within any of the opinions. One that has no spans goes to the first passage. */
    List<Cut> cut(String text, List<Opinion> opinions) {
        var sentences = text.codePointCount(0, text.length()) < SHORT_ROW_CHARACTERS
                ? List.of(SentenceSplitter.trimmed(text, 0, text.length()))
                : splitter.split(text);
        // A lone "..." or "2." has nothing to judge, but a row of emoji does.
        var worded = sentences.stream()
                .filter(range -> range.in(text)
                        .codePoints()
                        .anyMatch(point ->
                                Character.isLetter(point) || Character.getType(point) == Character.OTHER_SYMBOL));
        var marked =
                opinions.stream().flatMap(opinion -> extent(opinion).stream()).map(span -> Offsets.range(span, text));
        List<Cut> cuts = new ArrayList<>();
        String before = "";
        for (var range : joined(Stream.concat(worded, marked))) {
            var span = Offsets.span(range, text);
            var within = opinions.stream()
                    .filter(opinion -> extent(opinion).map(span::contains).orElse(cuts.isEmpty()))
                    .map(opinion -> opinion.shiftedBy(-span.start()))
                    .toList();
            cuts.add(new Cut(span.start(), new Passage(range.in(text), before), within));
            before = range.in(text);
        }
        return cuts;
    }

    private static Optional<Span> extent(Opinion opinion) {
        return opinion.spans()
                .reduce((one, other) ->
                        new Span(Math.min(one.start(), other.start()), Math.max(one.end(), other.end())));
    }

    private static Deque<Range> joined(Stream<Range> ranges) {
        Deque<Range> joined = new ArrayDeque<>();
        ranges.sorted(Comparator.comparingInt(Range::start)).forEach(range -> {
            var last = !joined.isEmpty() && joined.getLast().overlaps(range) ? joined.removeLast() : range;
            joined.add(new Range(last.start(), Math.max(last.end(), range.end())));
        });
        return joined;
    }
}
