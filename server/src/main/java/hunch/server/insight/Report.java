package hunch.server.insight;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.analytics.association.Lexicon;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.summary.Summary;
import hunch.analytics.teaching.Teaching;
import hunch.server.platform.Json;
import hunch.server.web.Assets;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The insights page as one file that needs no server: its data, and the same script and styles. */
public record Report(
        String title, int texts, Insights insights, List<Insights.Excerpt> excerpts, List<LexiconLine> lexicon) {
    /** For each bar. */
    public static final int MOST_EXCERPTS = 100;

    public static Report of(String title, int texts, Summary summary, Lexicon lexicon, Teaching teaching) {
        var excerpts = summary.topics().stream()
                .limit(Insights.MOST_FEATURES)
                .flatMap(topic -> Arrays.stream(Polarity.values())
                        .flatMap(polarity -> topic.quotes().stream()
                                .filter(quote -> quote.opinion().polarity() == polarity)
                                .limit(MOST_EXCERPTS))
                        .map(quote -> Insights.Excerpt.of(topic, quote, teaching)));
        return new Report(title, texts, Insights.of(summary), excerpts.toList(), LexiconLine.of(lexicon));
    }

    public String html() throws IOException {
        // With no "<" in it, no review can end the script element that holds the data.
        return new String(Assets.read("report.html"), UTF_8)
                .replace("\"{report}\"", Json.write(this).replace("<", "\\u003c"));
    }
}
