package hunch.server.harvest;

import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import hunch.server.annotation.Marked;
import hunch.server.problem.Ballot;
import java.util.List;
import java.util.Optional;

/** An opinion of the annotated text record. Offsets count code points in the record's text. */
public record HarvestedOpinion(
        Optional<Marked> feature, List<Marked> words, Opinion.Polarity polarity, int support, double confidence) {
    /** An answer about the passage that starts {@code offset} code points into the text. */
    static HarvestedOpinion of(Ballot.Weighed<Opinion> answer, String text, int offset) {
        var opinion = answer.answer().shiftedBy(offset);
        return new HarvestedOpinion(
                opinion.feature().map(span -> Marked.of(span, text)),
                opinion.words().stream().map(span -> Marked.of(span, text)).toList(),
                opinion.polarity(),
                answer.support(),
                answer.confidence());
    }

    Opinion plain() {
        return new Opinion(
                feature.map(Marked::span), words.stream().map(Marked::span).toList(), polarity);
    }

    /** Where in the text it starts. */
    int position() {
        return plain().spans().mapToInt(Span::start).findFirst().orElse(0);
    }
}
