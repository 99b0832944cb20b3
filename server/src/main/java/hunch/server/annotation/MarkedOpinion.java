package hunch.server.annotation;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.teaching.Teaching;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.platform.Json;
import java.util.List;
import java.util.Optional;

/**
 * An opinion of the annotated text record, as mined.
 *
 * @param implied the feature that an opinion with none speaks of, if that is known
 */
public record MarkedOpinion(
        Optional<Marked> feature,
        List<Marked> words,
        Polarity polarity,
        Optional<Double> confidence,
        Optional<String> implied) {
    public static MarkedOpinion of(Judgement opinion, String text, Teaching teaching) {
        return new MarkedOpinion(
                opinion.feature().map(range -> Marked.of(range, text)),
                opinion.words().stream().map(range -> Marked.of(range, text)).toList(),
                opinion.polarity(),
                opinion.confidence().stream().mapToObj(Json::rounded).findFirst(),
                opinion.feature().isPresent() ? Optional.empty() : teaching.impliedBy(text, opinion));
    }

    public Opinion plain() {
        return new Opinion(
                feature.map(Marked::span),
                words.stream().map(Marked::span).toList(),
                Opinion.Polarity.valueOf(polarity.name()));
    }
}
