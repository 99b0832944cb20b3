package hunch.server.insight;

import hunch.analytics.association.Lexicon;
import hunch.analytics.opinion.Polarity;
import hunch.server.platform.Json;
import java.util.List;

/**
 * One word for one feature.
 *
 * @param orientation from −1 to 1
 * @param together the association count: sentences that hold both, and one more for each person who agreed on the pair
 * @param verified whether players agreed on it
 */
public record LexiconLine(
        String feature,
        String word,
        double orientation,
        Polarity polarity,
        int together,
        boolean verified,
        String reason) {
    public static List<LexiconLine> of(Lexicon lexicon) {
        return lexicon.entries().stream()
                .map(entry -> new LexiconLine(
                        entry.feature(),
                        entry.word(),
                        Json.rounded(entry.orientation()),
                        Polarity.ofSign(entry.orientation()),
                        entry.together(),
                        entry.verified(),
                        entry.reason()))
                .toList();
    }
}
