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

    /** Opens a room on the study with this code. */
    @JsonTypeName("host")
    record Host(String study, String game, RoomForm form, Optional<String> name, Optional<Enrolment> enrolment)
            implements ClientMessage {}

    /** Opens a class's room on a list of words. */
    @JsonTypeName("teach")
    record Teach(String words, Optional<Boolean> relaxed) implements ClientMessage {}

    @JsonTypeName("join")
    record Join(String room, Optional<String> name, Optional<Boolean> watching, Optional<Enrolment> enrolment)
            implements ClientMessage {}

    /** Only watches the room's matches from now on, or plays them again. */
    @JsonTypeName("watch")
    record Watch(boolean watching) implements ClientMessage {}

    /** This and the next three are the host's. */
    @JsonTypeName("start")
    record Start(Optional<String> game) implements ClientMessage {}

    @JsonTypeName("stop")
    record Stop() implements ClientMessage {}

    @JsonTypeName("remove")
    record Remove(int member) implements ClientMessage {}

    @JsonTypeName("lock")
    record Lock(boolean locked) implements ClientMessage {}

    @JsonTypeName("report-member")
    record FlagMember(int member, Reports.Reason reason) implements ClientMessage {}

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

    /** Reports the problem of the segment that is shown, or with a seat, its player. */
    @JsonTypeName("report")
    record Flag(int segment, Reports.Reason reason, Optional<Integer> seat) implements ClientMessage {}

    /** Leaves a match with strangers, who will not be drawn for this player again. */
    @JsonTypeName("skip")
    record Skip() implements ClientMessage {}

    /** The player is typing or marking. */
    @JsonTypeName("think")
    record Think() implements ClientMessage {}

    @JsonTypeName("ping")
    record Ping() implements ClientMessage {}
}
