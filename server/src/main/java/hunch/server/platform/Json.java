package hunch.server.platform;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records to and from JSON. Every field is required unless it is an {@code Optional}, which is null when empty. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .annotationIntrospector(new SealedFamilies())
            .addModule(new Jdk8Module())
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .enable(
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.AUTO_DETECT_IS_GETTERS)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .build();

    /** The members of a sealed interface need not be listed a second time. */
    private static final class SealedFamilies extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public List<NamedType> findSubtypes(Annotated type) {
            return type.getRawType().isSealed()
                    ? Arrays.stream(type.getRawType().getPermittedSubclasses())
                            .map(NamedType::new)
                            .toList()
                    : List.of();
        }
    }

    private Json() {}

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** To three decimals, which is all that a share or a score means. */
    public static double rounded(double value) {
        return Math.rint(value * 1_000) / 1_000;
    }

    /** A constant as JSON has it. */
    public static String name(Enum<?> constant) {
        return MAPPER.convertValue(constant, String.class);
    }

    /** Reads what the server itself wrote. */
    public static <T> T read(String json, Class<T> type) {
        return type.cast(read(json, MAPPER.constructType(type)));
    }

    /** Reads a list of {@code element}, or of {@code element<parameters>}, that the server itself wrote. */
    @SuppressWarnings("unchecked")
    public static <T> List<T> readList(String json, Class<? super T> element, Class<?>... parameters) {
        var types = MAPPER.getTypeFactory();
        return (List<T>) read(
                json, types.constructCollectionType(List.class, types.constructParametricType(element, parameters)));
    }

    /** Reads what a client sent. */
    public static <T> T parse(String json, Class<T> type) {
        try {
            return present(MAPPER.readValue(json, type));
        } catch (JsonProcessingException e) {
            throw malformed(e);
        }
    }

    public static <T> T parse(JsonNode json, Class<T> type) {
        try {
            return present(MAPPER.treeToValue(json, type));
        } catch (JsonProcessingException e) {
            throw malformed(e);
        }
    }

    private static Object read(String json, JavaType type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw new Rejection(400, "malformed", "A value is missing.");
        }
        return value;
    }

    private static Rejection malformed(JsonProcessingException cause) {
        if (!(cause instanceof JsonMappingException mapping)) {
            return new Rejection(400, "malformed", "That is not valid JSON.");
        }
        String field = mapping.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
        return new Rejection(
                400,
                "malformed",
                field.isEmpty()
                        ? "That JSON is not of a known type or shape."
                        : "The field \"" + field + "\" is missing or wrong.");
    }
}
