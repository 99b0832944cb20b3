package hunch.engine.model;

/** An output O of a seat, and when in its segment it was made. */
public record Move(int seat, Action<?> action, Object value, long atMillis) {
    public boolean is(Action<?> other) {
        return action.equals(other);
    }

    public <O> O value(Action<O> as) {
        return as.outcome().cast(value);
    }
}
