package hunch.server.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.participant.Enrolment;
import hunch.server.problem.Reports;
import java.util.Optional;

/** What a player sends. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ClientMessage {
    /** With no known secret it makes a new player, who is a simulated one if there is a token. */
    @JsonTypeName("hello")
    record Hello(Optional<String> secret, Optional<String> token) implements ClientMessage {}

    /** Asks for a match in the study with this code. */
    @JsonTypeName("queue")
    record Queue(String study, String game, Optional<Enrolment> enrolment) implements ClientMessage {
        public Queue(String study, String game) {
            this(study, game, Optional.empty());
        }
    }

    @JsonTypeName("ready")
    record Ready() implements ClientMessage {}

    @JsonTypeName("leave")
    record Leave() implements ClientMessage {}

    /** The client makes up the id, and keeps it if it sends the move again. */
    @JsonTypeName("move")
    record Move(String id, int segment, String action, Optional<JsonNode> value) implements ClientMessage {}

    /** Goes on from the reveal of a segment. */
    @JsonTypeName("next")
    record Next(int segment) implements ClientMessage {}

    /** Sends the problem of the segment that is being revealed to the researcher. */
    @JsonTypeName("report")
    record Flag(int segment, Reports.Reason reason) implements ClientMessage {}

    @JsonTypeName("ping")
    record Ping() implements ClientMessage {}
}
