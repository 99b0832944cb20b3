package hunch.engine.model;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Definition 1: an object with a media type and attributes. */
public final class Data {
    private final MediaType type;
    private final Map<Attribute<?>, Object> values;

    private Data(MediaType type, Map<Attribute<?>, Object> values) {
        this.type = type;
        this.values = values;
    }

    public static Data of(MediaType type) {
        return new Data(type, Map.of());
    }

    public MediaType type() {
        return type;
    }

    public <V> Data with(Attribute<V> attribute, V value) {
        var more = new HashMap<>(values);
        more.put(attribute, value);
        return new Data(type, more);
    }

    @SuppressWarnings("unchecked") // with() is the only way in, and it is typed.
    public <V> V get(Attribute<V> attribute) {
        return (V) requireNonNull(values.get(attribute), () -> "the data has no " + attribute.name());
    }

    /** The given attributes by name, and nothing else. */
    public Map<String, Object> only(List<Attribute<?>> attributes) {
        Map<String, Object> known = new LinkedHashMap<>();
        attributes.forEach(attribute -> known.put(attribute.name(), get(attribute)));
        return Collections.unmodifiableMap(known);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Data data && type == data.type && values.equals(data.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(type, values);
    }
}
