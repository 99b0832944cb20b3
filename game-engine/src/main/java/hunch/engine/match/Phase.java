package hunch.engine.match;

import hunch.engine.model.Segment;
import java.util.Set;

/** Where a match is in the flow of section 4.2.3. */
public sealed interface Phase<A> {
    record Dealing<A>() implements Phase<A> {}

    record Playing<A>(Segment segment) implements Phase<A> {}

    record Revealing<A>(Result<A> result, Set<Integer> goneOn) implements Phase<A> {}

    record Over<A>() implements Phase<A> {}
}
