package hunch.server.intent;

import hunch.analytics.intent.Post;
import hunch.analytics.intent.Wish;
import hunch.analytics.text.Range;
import hunch.server.annotation.Marked;
import hunch.server.platform.Json;
import java.util.Optional;
import java.util.function.Function;

/** A post's score. One with intent has the action and the thing wanted, where they can be found. */
public record ScoredPost(double score, boolean intent, Optional<Marked> action, Optional<Marked> thing) {
    public static final double USUAL_THRESHOLD = 0.5;

    public static ScoredPost of(Post post, String text, double score, double threshold) {
        var wish = Optional.of(post).filter(_ -> score >= threshold).map(Post::wish);
        Function<Range, Marked> marked = range -> Marked.of(range, text);
        return new ScoredPost(
                Json.rounded(score),
                wish.isPresent(),
                wish.flatMap(Wish::action).map(marked),
                wish.flatMap(Wish::thing).map(marked));
    }

    /** The same under a higher threshold. */
    public ScoredPost at(double threshold) {
        return score >= threshold ? this : new ScoredPost(score, false, Optional.empty(), Optional.empty());
    }
}
