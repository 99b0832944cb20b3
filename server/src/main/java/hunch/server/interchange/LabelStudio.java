package hunch.server.interchange;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Label Studio's JSON tasks. A row that is not settled has its opinions as a prediction, and no annotation. */
public final class LabelStudio {
    /** A task's columns, and its first annotation that was not cancelled. */
    public record Task(ObjectNode data, Marks marks) {}

    private LabelStudio() {}

    public static String write(Labelled row) {
        var task = Json.MAPPER.createObjectNode();
        task.set("data", row.flat(Set.of()));
        var annotations = task.putArray("annotations");
        if (row.status().isSettled() || !row.opinions().isEmpty()) {
            var result = (row.status().isSettled() ? annotations : task.putArray("predictions"))
                    .addObject()
                    .putArray("result");
            var graph = SpanGraph.of(row);
            graph.nodes()
                    .forEach(node -> result.addObject()
                            .put("id", "s" + node.id())
                            .put("from_name", "label")
                            .put("to_name", "text")
                            .put("type", "labels")
                            .putObject("value")
                            .put("start", node.span().start())
                            .put("end", node.span().end())
                            .put("text", node.span().in(row.text()))
                            .putArray("labels")
                            .add(node.label()));
            graph.links()
                    .forEach(link -> result.addObject()
                            .put("from_id", "s" + link.from())
                            .put("to_id", "s" + link.to())
                            .put("type", "relation")
                            .put("direction", "right"));
        }
        return Json.write(task);
    }

    /** Empty if the object is not a task. */
    public static Optional<Task> read(ObjectNode task) {
        if (!(task.get("data") instanceof ObjectNode data)
                || !(task.size() == 1
                        || task.has("annotations")
                        || task.has("predictions")
                        || (task.size() == 2 && task.has("id")))) {
            return Optional.empty();
        }
        var _ = Labelled.takeStatus(data);
        if (!data.has("id") && task.has("id")) {
            data.set("id", task.get("id"));
        }
        return Optional.of(new Task(
                data,
                () -> task.path("annotations")
                        .valueStream()
                        .filter(annotation -> !annotation.path("was_cancelled").asBoolean())
                        .findFirst()
                        .map(annotation -> graph(annotation.path("result")).opinions())));
    }

    private static SpanGraph graph(JsonNode result) {
        // A choice made for a span comes as a second item with the span's id.
        var nodes = result.valueStream()
                .filter(item -> item.path("value").has("start"))
                .map(item -> new SpanGraph.Node(
                        item.path("id").asText(item.path("value").toString()),
                        new Span(
                                item.at("/value/start").asInt(),
                                item.at("/value/end").asInt()),
                        names(item.at("/value/labels")) + names(item.at("/value/choices"))))
                .collect(Collectors.toMap(
                        SpanGraph.Node::id,
                        node -> node,
                        (one, other) -> new SpanGraph.Node(one.id(), one.span(), one.label() + " " + other.label()),
                        LinkedHashMap::new));
        if (nodes.isEmpty() && !result.isEmpty()) {
            throw new IllegalArgumentException("the annotation marks no spans");
        }
        var links = result.valueStream()
                .filter(item -> item.has("from_id"))
                .map(item -> new SpanGraph.Link(
                        item.path("from_id").asText(), item.path("to_id").asText(), names(item.path("labels"))));
        return new SpanGraph(List.copyOf(nodes.values()), links.toList());
    }

    private static String names(JsonNode labels) {
        return labels.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "));
    }
}
