package hunch.server.protocol;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.server.platform.Json;
import hunch.server.platform.Replies;
import hunch.server.web.Endpoint;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes the OpenAPI 3.1 description of endpoints, with their records as {@link Json} sends them. */
final class OpenApi {
    private static final Pattern PATH_PARAMETER = Pattern.compile(":(\\w+)");

    private final Map<String, ObjectNode> schemas = new TreeMap<>();

    static ObjectNode of(List<Endpoint> endpoints) {
        var writer = new OpenApi();
        var api = object().put("openapi", "3.1.0");
        api.putObject("info")
                .put("title", "Hunch")
                .put("version", "0.1.0")
                .put(
                        "description",
                        "The HTTP API that the console and the commands use. Offsets count code points. Play itself is on a WebSocket: see protocol.md.");
        api.putArray("servers").addObject().put("url", "/api");
        var paths = api.putObject("paths");
        endpoints.forEach(endpoint -> paths.withObjectProperty(
                        PATH_PARAMETER.matcher(endpoint.path()).replaceAll("{$1}"))
                .set(endpoint.method().toLowerCase(Locale.ROOT), writer.operation(endpoint)));

        var components = api.putObject("components");
        var schemes = components.putObject("securitySchemes");
        schemes.putObject("account")
                .put("type", "http")
                .put("scheme", "bearer")
                .put("description", "A token from the console, or the one in server.json.");
        schemes.putObject("player")
                .put("type", "http")
                .put("scheme", "bearer")
                .put("description", "The secret in a player's welcome message.");
        components
                .putObject("responses")
                .putObject("Failure")
                .put("description", "A stable code, and a line that names the cause.")
                .set("content", writer.content(Replies.Failure.class, false));
        components.putObject("schemas").setAll(writer.schemas);
        return api;
    }

    private ObjectNode operation(Endpoint endpoint) {
        var operation = object().put("summary", endpoint.summary())
                .put(
                        "operationId",
                        endpoint.method().toLowerCase(Locale.ROOT)
                                + endpoint.path().replace(":", "by_").replace('/', '_'));
        var security = operation.putArray("security");
        if (endpoint.caller() != Endpoint.Caller.ANYONE) {
            security.addObject().putArray(Json.name(endpoint.caller()));
        }
        addParameters(endpoint, operation.putArray("parameters"));
        endpoint.body()
                .ifPresent(body ->
                        operation.putObject("requestBody").put("required", true).set("content", content(body, false)));
        var responses = operation.putObject("responses");
        responses
                .putObject("200")
                .put("description", "Done.")
                .set("content", content(endpoint.reply(), endpoint.many()));
        responses.putObject("default").put("$ref", "#/components/responses/Failure");
        return operation;
    }

    private void addParameters(Endpoint endpoint, ArrayNode parameters) {
        PATH_PARAMETER
                .matcher(endpoint.path())
                .results()
                .forEach(found -> parameters
                        .addObject()
                        .put("name", found.group(1))
                        .put("in", "path")
                        .put("required", true)
                        .set("schema", schema(String.class)));
        for (var param : endpoint.query()) {
            var schema = schema(param.type());
            param.choices().forEach(choice -> schema.withArrayProperty("enum").add(choice));
            parameters
                    .addObject()
                    .put("name", param.name())
                    .put("in", "query")
                    .put("description", param.meaning())
                    .set("schema", schema);
        }
    }

    private ObjectNode content(Class<?> type, boolean many) {
        var content = object();
        if (type == byte[].class) {
            content.putObject("application/octet-stream")
                    .putObject("schema")
                    .put("type", "string")
                    .put("format", "binary");
        } else {
            content.putObject("application/json").set("schema", many ? listOf(type) : schema(type));
        }
        return content;
    }

    private ObjectNode schema(Type type) {
        return switch (type) {
            case ParameterizedType optional
            when optional.getRawType() == Optional.class -> {
                var either = object();
                either.putArray("anyOf")
                        .add(schema(optional.getActualTypeArguments()[0]))
                        .addObject()
                        .put("type", "null");
                yield either;
            }
            case ParameterizedType list
            when list.getRawType() == List.class -> listOf(list.getActualTypeArguments()[0]);
            case ParameterizedType map when map.getRawType() == Map.class -> object().put("type", "object");
            case ParameterizedType generic -> schema(generic.getRawType());
            case TypeVariable<?> _ -> object();
            case Class<?> constants
            when constants.isEnum() ->
                object().put("type", "string").set("enum", Json.MAPPER.valueToTree(constants.getEnumConstants()));
            case Class<?> record when record.isRecord() -> reference(record);
            case Class<?> plain ->
                switch (plain.getSimpleName().toLowerCase(Locale.ROOT)) {
                    case "string" -> object().put("type", "string");
                    case "boolean" -> object().put("type", "boolean");
                    case "int", "integer", "long" -> object().put("type", "integer");
                    case "float", "double" -> object().put("type", "number");
                    case "object", "jsonnode" -> object();
                    default -> throw new IllegalArgumentException("no schema for " + plain);
                };
            default -> throw new IllegalArgumentException("no schema for " + type);
        };
    }

    private ObjectNode listOf(Type element) {
        return object().put("type", "array").set("items", schema(element));
    }

    /** {@link TypeScript} sees to it that no two records share a name. */
    private ObjectNode reference(Class<?> record) {
        var schema = object().put("type", "object");
        if (schemas.putIfAbsent(record.getSimpleName(), schema) == null) {
            for (var field : record.getRecordComponents()) {
                schema.withObjectProperty("properties").set(field.getName(), schema(field.getGenericType()));
                if (field.getType() != Optional.class) {
                    schema.withArrayProperty("required").add(field.getName());
                }
            }
        }
        return object().put("$ref", "#/components/schemas/" + record.getSimpleName());
    }

    private static ObjectNode object() {
        return Json.MAPPER.createObjectNode();
    }
}
