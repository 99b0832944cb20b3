package hunch.engine.opinionmatch;

import hunch.engine.model.Data;
import hunch.engine.model.Refusal;
import java.util.List;
import java.util.Optional;

/** What makes a reading well formed. The limits keep a player from matching anything by marking everything. */
public final class OpinionConstraints {
    public static final int MOST_OPINIONS = 10;
    public static final int MOST_FEATURE_TOKENS = 8;
    public static final int MOST_PHRASES = 8;

    private OpinionConstraints() {}

    static Optional<Refusal> marksWholeTokens(Data passage, Opinion opinion, List<Opinion> earlier) {
        var tokens = passage.get(OpinionMatch.TOKENS);
        var spans = opinion.spans().toList();
        if (opinion.words().size() > MOST_PHRASES) {
            return invalid("An opinion has at most " + MOST_PHRASES + " phrases.");
        }
        if (!spans.stream().allMatch(span -> span.isOfWhole(tokens))) {
            return invalid("Marks must start and end with words of the passage.");
        }
        for (int i = 1; i < opinion.words().size(); i++) {
            if (opinion.words().get(i - 1).overlaps(opinion.words().get(i))) {
                return invalid("The phrases of one opinion must not overlap.");
            }
        }
        long featureTokens = opinion.feature()
                .map(feature -> tokens.stream().filter(feature::contains).count())
                .orElse(0L);
        return Refusal.invalid("A feature has at most " + MOST_FEATURE_TOKENS + " words.")
                .when(featureTokens > MOST_FEATURE_TOKENS);
    }

    static Optional<Refusal> addsToTheReading(Data passage, Opinion opinion, List<Opinion> earlier) {
        if (earlier.size() >= MOST_OPINIONS) {
            return invalid("Mark at most " + MOST_OPINIONS + " opinions.");
        }
        boolean none = opinion.polarity() == Opinion.Polarity.NONE;
        if ((none && !(earlier.isEmpty() && opinion.equals(Opinion.NONE))) || earlier.contains(Opinion.NONE)) {
            return invalid("\"No opinion\" stands alone, with no marks.");
        }
        for (var other : earlier) {
            if (other.matches(opinion)) {
                return invalid("You have marked that opinion twice.");
            }
            if (other.sharesFeatureWith(opinion)
                    && (other.words().isEmpty() || opinion.words().isEmpty() || other.sharesWordsWith(opinion))) {
                return invalid("Two opinions on one feature each need words of their own.");
            }
        }
        return Optional.empty();
    }

    private static Optional<Refusal> invalid(String message) {
        return Optional.of(Refusal.invalid(message));
    }
}
