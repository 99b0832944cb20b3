package hunch.analytics.intent;

import hunch.analytics.text.Range;
import java.util.Optional;

/**
 * A mention of getting something, with where it is in its post. A request such as "Best laptop?" has no action.
 *
 * @param standing whether it is the writer's own, and still to come
 */
public record Wish(Optional<Range> action, Optional<Range> thing, Standing standing) {
    public enum Standing {
        LIVE,
        NEGATED,
        PAST,
        SECOND_HAND
    }

    Wish shiftedBy(int offset) {
        return new Wish(
                action.map(range -> range.shiftedBy(offset)), thing.map(range -> range.shiftedBy(offset)), standing);
    }
}
