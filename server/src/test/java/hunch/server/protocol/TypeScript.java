package hunch.server.protocol;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the TypeScript types of records as {@link Json} sends them. */
final class TypeScript {
    private final Map<String, Class<?>> named = new HashMap<>();
    private final Map<String, String> declarations = new TreeMap<>();

    static String of(List<Class<?>> roots) {
        var script = new TypeScript();
        roots.forEach(script::name);
        return String.join("\n", script.declarations.values());
    }

    private String name(Type type) {
        if (type instanceof ParameterizedType generic) {
            var arguments = Arrays.stream(generic.getActualTypeArguments())
                    .map(this::name)
                    .toList();
            if (generic.getRawType() == Optional.class) {
                return arguments.getFirst() + " | null";
            }
            if (generic.getRawType() == List.class) {
                return (arguments.getFirst().contains("|") ? "(" + arguments.getFirst() + ")" : arguments.getFirst())
                        + "[]";
            }
            return (generic.getRawType() == Map.class ? "Record" : name(generic.getRawType())) + "<"
                    + String.join(", ", arguments) + ">";
        }
        if (type instanceof TypeVariable<?> variable) {
            return variable.getName();
        }
        if (!(type instanceof Class<?> plain) || plain == Object.class || plain == JsonNode.class) {
            return "unknown";
        }
        if (plain == String.class) {
            return "string";
        }
        if (plain == boolean.class || plain == Boolean.class) {
            return "boolean";
        }
        if (plain.isPrimitive() || Number.class.isAssignableFrom(plain)) {
            return "number";
        }
        var known = named.putIfAbsent(plain.getSimpleName(), plain);
        if (known == null) {
            declarations.put(plain.getSimpleName(), declaration(plain));
        } else if (known != plain && plain.isEnum()) {
            return members(plain);
        } else if (known != plain) {
            throw new IllegalStateException(plain + " has the name of " + known);
        }
        return plain.getSimpleName();
    }

    private String declaration(Class<?> type) {
        if (!type.isRecord()) {
            return "export type " + type.getSimpleName() + " = " + members(type) + ";\n";
        }
        var tag =
                Stream.ofNullable(type.getAnnotation(JsonTypeName.class)).map(name -> "type: \"" + name.value() + "\"");
        var fields = Arrays.stream(type.getRecordComponents())
                .map(field -> field.getName() + ": " + name(field.getGenericType()));
        String parameters = Arrays.stream(type.getTypeParameters())
                .map(parameter -> "<" + parameter.getName() + ">")
                .collect(Collectors.joining());
        return Stream.concat(tag, fields)
                .map(field -> "  " + field + ";\n")
                .collect(Collectors.joining(
                        "", "export interface " + type.getSimpleName() + parameters + " {\n", "}\n"));
    }

    private String members(Class<?> type) {
        var members = type.isEnum()
                ? Arrays.stream(type.getEnumConstants()).map(Json::write)
                : Arrays.stream(type.getPermittedSubclasses()).map(this::name);
        return members.sorted().collect(Collectors.joining(" | "));
    }
}
