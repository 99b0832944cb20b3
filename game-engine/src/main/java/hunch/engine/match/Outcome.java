package hunch.engine.match;

import hunch.engine.model.Refusal;
import java.util.List;

/** What a command comes to: a refusal, which changes nothing, or the next match. */
public sealed interface Outcome<A> {
    record Refused<A>(Refusal refusal) implements Outcome<A> {}

    record Applied<A>(Match<A> match, List<Event> events) implements Outcome<A> {}

    /** What whoever runs the match must act on. */
    enum Event {
        SEGMENT_OPENED,
        /** There is a result to store before it is shown. */
        SEGMENT_ENDED,
        DEAL_WANTED,
        MATCH_ENDED
    }
}
