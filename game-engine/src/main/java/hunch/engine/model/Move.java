package hunch.engine.model;

import java.util.Optional;

/**
 * An output O of a seat, and when in its segment it was made.
 *
 * @param nearness what the rules made of it then, for a move that is judged at once
 */
public record Move(int seat, Action<?> action, Object value, long atMillis, Optional<Nearness> nearness) {
    public Move(int seat, Action<?> action, Object value, long atMillis) {
        this(seat, action, value, atMillis, Optional.empty());
    }

    public Move judged(Optional<Nearness> as) {
        return new Move(seat, action, value, atMillis, as);
    }

    public boolean is(Action<?> other) {
        return action.equals(other);
    }

    public boolean is(Nearness as) {
        return nearness.filter(as::equals).isPresent();
    }

    public <O> O value(Action<O> as) {
        return as.outcome().cast(value);
    }
}
