package hunch.engine.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Definition 4: what a player knows of a problem, and may do. Whatever is not listed is hidden. */
public record Role(String name, List<Attribute<?>> knowledge, List<Action<?>> actions) {
    public static Role named(String name) {
        return new Role(name, List.of(), List.of(Action.PASS));
    }

    public Role knows(Attribute<?>... attributes) {
        return new Role(name, List.of(attributes), actions);
    }

    public Role may(Action<?>... more) {
        return new Role(
                name,
                knowledge,
                Stream.concat(Arrays.stream(more), actions.stream()).distinct().toList());
    }
}
