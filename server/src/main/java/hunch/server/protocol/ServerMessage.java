package hunch.server.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import hunch.engine.match.View;
import hunch.server.platform.Rejection;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;

/** What a player is sent. Idle, queued, offer, state and room each say all there is to know, so none needs an earlier one. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ServerMessage {
    @JsonTypeName("welcome")
    record Welcome(String name, String secret) implements ServerMessage {}

    /** In no line and at no match, but maybe in the room with this code. */
    @JsonTypeName("idle")
    record Idle(Optional<String> room) implements ServerMessage {}

    /** The countdown runs to the moment when a recording or the house steps in. */
    @JsonTypeName("queued")
    record Queued(String study, String game, Countdown countdown) implements ServerMessage {}

    /** The ready check. */
    @JsonTypeName("offer")
    record Offer(String study, String game, boolean ready, Countdown countdown) implements ServerMessage {}

    /**
     * A match as one seat sees it.
     *
     * @param people the live players
     * @param result the id under which the revealed segment is stored
     * @param stalled whether the match is waiting for a database that cannot be written
     */
    @JsonTypeName("state")
    record State(
            String match,
            String study,
            String title,
            Study.Material material,
            String game,
            Optional<String> room,
            List<Person> people,
            View view,
            Optional<Countdown> countdown,
            Optional<String> result,
            boolean stalled)
            implements ServerMessage {}

    /**
     * A room as one member sees it.
     *
     * @param games those that it can play
     * @param you the member's number
     * @param reported for the host, the numbers of those whom others have reported
     */
    @JsonTypeName("room")
    record RoomState(
            String code,
            RoomForm form,
            String title,
            List<String> games,
            String game,
            RoomStage stage,
            boolean locked,
            int you,
            List<Attendee> members,
            List<Integer> reported)
            implements ServerMessage {}

    /** The player in that seat is typing or marking. */
    @JsonTypeName("thinking")
    record Thinking(int seat) implements ServerMessage {}

    /** The move with this id counted. */
    @JsonTypeName("ack")
    record Ack(String id) implements ServerMessage {}

    /** It has an id if it answers a move. */
    @JsonTypeName("error")
    record Refused(String code, String message, Optional<String> id) implements ServerMessage {
        public Refused(String code, String message) {
            this(code, message, Optional.empty());
        }

        public static Refused by(Throwable failure) {
            var rejection = Rejection.from(failure);
            return new Refused(rejection.code(), rejection.getMessage());
        }
    }

    @JsonTypeName("pong")
    record Pong() implements ServerMessage {}

    record Countdown(long leftMillis, long totalMillis) {}

    record Person(int seat, String name, boolean connected) {}

    enum RoomStage {
        GATHERING,
        PLAYING,
        FINISHED
    }

    /** A member of a room, who is {@code busy} while at a match. */
    record Attendee(
            int number, String name, boolean host, boolean connected, boolean watching, boolean busy, int points) {}
}
