package hunch.server.insight;

import hunch.analytics.summary.Quote;
import hunch.analytics.summary.Summary;
import hunch.analytics.teaching.Teaching;
import hunch.server.annotation.MarkedOpinion;
import java.util.List;

/**
 * The picture that the insights page and the report draw.
 *
 * @param features the most mentioned of {@code featuresInAll}
 */
public record Insights(int opinions, int verified, int featuresInAll, List<FeatureInsight> features) {
    static final int MOST_FEATURES = 200;
    private static final int MOST_WORDS = 24;

    /** The name is empty for the opinions that name no feature and imply none. */
    public record FeatureInsight(
            String name, List<String> synonyms, List<Summary.Bar> bars, List<Summary.Phrase> phrases) {}

    /** One opinion in its sentences, with the id of their row and the name of the feature that it bars for. */
    public record Excerpt(String id, String topic, String text, MarkedOpinion opinion, boolean verified) {
        static Excerpt of(Summary.Topic topic, Quote quote, Teaching teaching) {
            return new Excerpt(
                    quote.id(),
                    topic.name(),
                    quote.text(),
                    MarkedOpinion.of(quote.opinion(), quote.text(), teaching),
                    quote.verified());
        }
    }

    /** The first of {@code total}. */
    public record Excerpts(int total, List<Excerpt> excerpts) {}

    static Insights of(Summary summary) {
        var bars = summary.topics().stream()
                .flatMap(topic -> topic.bars().stream())
                .toList();
        var features = summary.topics().stream()
                .limit(MOST_FEATURES)
                .map(topic -> new FeatureInsight(
                        topic.name(),
                        topic.synonyms(),
                        topic.bars(),
                        topic.phrases().stream().limit(MOST_WORDS).toList()));
        return new Insights(
                bars.stream().mapToInt(Summary.Bar::mentions).sum(),
                bars.stream().mapToInt(Summary.Bar::verified).sum(),
                summary.topics().size(),
                features.toList());
    }
}
