package hunch.server.interchange;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.platform.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A row on its way out. {@code fields} is a JSON object. */
public record Labelled(
        String id, String text, List<Opinion> opinions, Status status, boolean rehearsal, String fields) {
    /** What formats with no place of their own for these carry beside the row's other columns, under this key. */
    static final String OWN = "hunch";

    public enum Status {
        /** Each of its passages has an accepted answer. */
        SETTLED,
        /** For each of its passages, that answer is that it holds no opinion. */
        NO_OPINION,
        UNSETTLED,
        /** It has nothing to play with. */
        UNPLAYABLE,
        /** Its opinions are the miner's. */
        MINED;

        public boolean isSettled() {
            return this == SETTLED || this == NO_OPINION;
        }

        public static Optional<Status> named(String name) {
            return Arrays.stream(values())
                    .filter(status -> Json.name(status).equals(name))
                    .findFirst();
        }
    }

    /** The id, the text and the other columns, as one object. A column with a name that the format needs gets a prefix. */
    ObjectNode flat(Set<String> reserved) {
        var object = Json.MAPPER.createObjectNode().put("id", id).put("text", text);
        Json.read(fields, ObjectNode.class)
                .forEachEntry((name, value) -> object.set(
                        object.has(name) || reserved.contains(name) || name.equals(OWN) ? "column " + name : name,
                        value));
        object.putObject(OWN).put("status", Json.name(status)).put("rehearsal", rehearsal);
        return object;
    }

    /** Takes what {@link #flat} added out of an object, and returns the status. */
    static Optional<Status> takeStatus(ObjectNode object) {
        var status = Status.named(object.path(OWN).path("status").asText());
        status.ifPresent(_ -> object.remove(OWN));
        return status;
    }
}
