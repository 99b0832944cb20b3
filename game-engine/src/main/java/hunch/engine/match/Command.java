package hunch.engine.match;

import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Occupant;
import java.util.List;

/** Everything that can happen to a match. */
public sealed interface Command {
    /** Opens the next segment. Who fills a seat may change from one segment to the next. */
    record Deal(List<Data> problems, List<Occupant> occupants) implements Command {}

    /** A move, which names its segment so that a late one cannot land in the next. */
    record Act(int seat, int segment, Action<?> action, Object value) implements Command {}

    /** A seat has seen enough of the reveal. */
    record GoOn(int seat, int segment) implements Command {}

    /** Between segments, a person takes a new seat, or a stand-in's. One who is back brings their score. */
    record Join(long person, int score) implements Command {}

    /** A seat's player is gone for good. */
    record Leave(int seat) implements Command {}

    /** Only time has passed. */
    record Tick() implements Command {}

    /** Ends the match now. An open segment is dropped without a verdict. */
    record End() implements Command {}
}
