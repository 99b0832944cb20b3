package hunch.server.interchange;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import java.util.Optional;
import java.util.Set;

/** doccano's JSON Lines. A line has {@code entities} and {@code relations} for a project with relations, and {@code label} for one without. */
public final class Doccano {
    private static final Set<String> KEYS = Set.of("entities", "relations", "label");

    private Doccano() {}

    public static String write(Labelled row) {
        var graph = SpanGraph.of(row);
        var line = row.flat(KEYS);
        var labels = line.putArray("label");
        var entities = line.putArray("entities");
        for (var node : graph.nodes()) {
            labels.addArray().add(node.span().start()).add(node.span().end()).add(node.label());
            entities.addObject()
                    .put("id", Integer.parseInt(node.id()))
                    .put("label", node.label())
                    .put("start_offset", node.span().start())
                    .put("end_offset", node.span().end());
        }
        var relations = line.putArray("relations");
        for (var link : graph.links()) {
            int id = relations.size() + 1;
            relations
                    .addObject()
                    .put("id", id)
                    .put("from_id", Integer.parseInt(link.from()))
                    .put("to_id", Integer.parseInt(link.to()))
                    .put("type", link.label());
        }
        return Json.write(line) + "\n";
    }

    /** If the line is doccano's, takes its marks out of it. */
    public static Optional<Marks> take(ObjectNode line) {
        var status = Labelled.takeStatus(line);
        var labels = line.path("label");
        boolean hasEntities = line.path("entities").path(0).has("start_offset");
        if (status.isEmpty() && !hasEntities && !labels.path(0).path(1).isInt()) {
            // doccano does not tell a text with nothing to mark from one that nobody has opened.
            return Optional.empty();
        }
        var nodes = hasEntities
                ? line.path("entities")
                        .valueStream()
                        .map(entity -> new SpanGraph.Node(
                                entity.path("id").asText(),
                                new Span(
                                        entity.path("start_offset").asInt(),
                                        entity.path("end_offset").asInt()),
                                entity.path("label").asText()))
                : labels.valueStream()
                        .map(label -> new SpanGraph.Node(
                                label.toString(),
                                new Span(label.path(0).asInt(), label.path(1).asInt()),
                                label.path(2).asText()));
        var links = line.path("relations")
                .valueStream()
                .map(link -> new SpanGraph.Link(
                        link.path("from_id").asText(),
                        link.path("to_id").asText(),
                        link.path("type").asText()));
        var graph = new SpanGraph(nodes.toList(), links.toList());
        line.remove(KEYS);
        return Optional.of(
                status.map(Labelled.Status::isSettled).orElse(true)
                        ? () -> Optional.of(graph.opinions())
                        : Marks.UNJUDGED);
    }
}
