package hunch.engine.model;

/**
 * A named, typed property of {@link Data}. A value may be a list, or data with attributes of its own.
 *
 * @param <V> the type of its value
 */
@SuppressWarnings("UnusedTypeParameter") // It types Data.get and Data.with.
public record Attribute<V>(String name, MediaType type) {
    public static <V> Attribute<V> text(String name) {
        return new Attribute<>(name, MediaType.TEXT);
    }
}
