package hunch.server.harvest;

import hunch.engine.extraction.Tally;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import hunch.server.annotation.Marked;
import hunch.server.platform.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** An opinion of the annotated text record. Offsets count code points in the record's text. */
public record HarvestedOpinion(
        Optional<Marked> feature, List<Marked> words, Opinion.Polarity polarity, int support, double confidence) {

    /** An answer about the passage that starts {@code offset} code points into the text. */
    static HarvestedOpinion of(Tally<Opinion> tally, Tally.Count<Opinion> count, String text, int offset) {
        Function<Span, Marked> marked = inPassage -> Marked.of(inPassage.shiftedBy(offset), text);
        var opinion = count.answer();
        return new HarvestedOpinion(
                opinion.feature().map(marked),
                opinion.words().stream().map(marked).toList(),
                opinion.polarity(),
                count.support(),
                Json.rounded(tally.confidence(count)));
    }

    /** Where in the text it starts. */
    int position() {
        return Stream.concat(feature.stream(), words.stream())
                .mapToInt(Marked::start)
                .findFirst()
                .orElse(0);
    }
}
