package hunch.server.interchange;

import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.text.Range;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** ASTE's triplets, which count tokens: {@code The zoom is great .####[([1], [3], 'POS')]}. It has no ids, columns or status. */
public final class AsteLines {
    private static final Pattern WORD = Pattern.compile("[^\\p{Z}\\p{Cc}]+");
    private static final Pattern EDGE_PUNCTUATION =
            Pattern.compile("(?<![^\\p{Z}\\p{Cc}])[(\"]|[.,;:!?)\"]++(?![^\\p{Z}\\p{Cc}])");
    private static final Pattern LONE_PUNCTUATION = Pattern.compile("\\s[.,!?](\\s|$)");
    private static final Pattern SEPARATOR = Pattern.compile("(?<=#)###");

    private AsteLines() {}

    public static String write(Labelled row) {
        String text = row.text();
        var tokens = tokens(row);
        Function<Optional<Span>, String> indices = span -> span.map(marked -> IntStream.range(0, tokens.size())
                        .filter(index -> tokens.get(index).overlaps(Offsets.range(marked, text)))
                        .boxed()
                        .toList())
                .filter(found -> !found.isEmpty())
                .orElse(List.of(-1))
                .toString();
        var triplets = row.opinions().stream()
                .flatMap(opinion -> (opinion.words().isEmpty()
                                ? Stream.of(Optional.<Span>empty())
                                : opinion.words().stream().map(Optional::of))
                        .map(words -> "(" + indices.apply(opinion.feature()) + ", " + indices.apply(words) + ", '"
                                + opinion.polarity().name().substring(0, 3) + "')"));
        return tokens.stream().map(token -> token.in(text)).collect(Collectors.joining(" ")) + "####"
                + triplets.toList() + "\n";
    }

    /** A line with no triplets may be one that nobody has judged. */
    public static Marks marks(AnnotatedText line) {
        return () -> Optional.of(SpanGraph.joined(line.opinions().stream()
                        .map(opinion -> Offsets.opinion(opinion, line.text()))
                        .toList()))
                .filter(opinions -> !opinions.isEmpty());
    }

    /** Cut at spaces and at every mark, and at punctuation too unless the text has been tokenised already. */
    private static List<Range> tokens(Labelled row) {
        String text = row.text();
        var cuts = new TreeSet<Integer>();
        row.opinions().stream()
                .flatMap(Opinion::spans)
                .map(span -> Offsets.range(span, text))
                .forEach(range -> cuts.addAll(List.of(range.start(), range.end())));
        SEPARATOR.matcher(text).results().forEach(found -> cuts.add(found.start()));
        if (!LONE_PUNCTUATION.matcher(text).find()) {
            EDGE_PUNCTUATION.matcher(text).results().forEach(found -> cuts.addAll(List.of(found.start(), found.end())));
        }
        List<Range> tokens = new ArrayList<>();
        WORD.matcher(text).results().forEach(word -> {
            cuts.add(word.end());
            int start = word.start();
            for (int end : cuts.subSet(start, false, word.end(), true)) {
                tokens.add(new Range(start, end));
                start = end;
            }
        });
        return tokens;
    }
}
