package hunch.engine.model;

/** Definition 3: a type of action and its outcome domain. */
public record Action<O>(String name, Class<O> outcome) {
    /** Gives up on the problem. Every role may, so that no segment can hold a player. */
    public static final Action<Nothing> PASS = new Action<>("pass", Nothing.class);

    /** The outcome of an action that says nothing more than its name. */
    public record Nothing() {}
}
