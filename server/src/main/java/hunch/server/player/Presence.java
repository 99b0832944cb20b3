package hunch.server.player;

import hunch.engine.model.Refusal;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player who is connected or has a place. There is one for each such player, so nobody can hold two seats. */
public final class Presence {
    private final Player player;
    private final Runnable forget;
    private final Set<Long> avoided = new HashSet<>();
    private @Nullable Link link;
    private @Nullable Place place;
    private Place.@Nullable InRoom room;

    Presence(Player player, Runnable forget) {
        this.player = player;
        this.forget = forget;
    }

    public Player player() {
        return player;
    }

    /** In the lobby or at a match. */
    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    public Optional<Place.InRoom> room() {
        return Optional.ofNullable(room);
    }

    public boolean isConnected() {
        return link != null;
    }

    public boolean isReachedBy(Link some) {
        return some.equals(link);
    }

    /** Whether what they have keeps them from going where they ask. Only a room's door opens from anywhere. */
    public boolean isHeldAgainst(ClientMessage entry) {
        return !(entry instanceof ClientMessage.Join)
                && (room != null || (entry instanceof ClientMessage.Queue && place != null && !place.isALine()));
    }

    /** For the rest of this visit, the lobby will not pair the two. */
    public void avoid(long playerId) {
        avoided.add(playerId);
    }

    public boolean avoids(Presence other) {
        return avoided.contains(other.player.id());
    }

    /** Nothing is kept for a player who is not connected: they get the present state when they return. */
    public void send(ServerMessage message) {
        if (link != null) {
            link.send(message);
        }
    }

    /** The newest connection wins. */
    public void connect(Link newest) {
        var older = link;
        link = newest;
        if (older != null) {
            older.send(new ServerMessage.Refused("replaced", "You are playing in another tab or window."));
            older.close();
        }
        repeatWhereabouts();
    }

    public void repeatWhereabouts() {
        room().ifPresent(Place::returned);
        place().ifPresentOrElse(Place::returned, this::sendIdle);
    }

    /** A connection that was replaced may close long after, which must not touch its successor. */
    public void disconnect(Link closed) {
        if (closed.equals(link)) {
            link = null;
            place().ifPresent(Place::dropped);
            room().ifPresent(Place::dropped);
            forgetIfGone();
        }
    }

    /** Gives up every place. */
    public void leave() {
        var joined = room();
        room = null;
        joined.ifPresent(Place::left);
        place().ifPresentOrElse(Place::left, this::dismiss);
    }

    /** Takes every place from them, and tells them why. */
    public void turnOut(ServerMessage.Refused reason) {
        send(reason);
        leave();
    }

    boolean isIn(String study) {
        return Stream.concat(place().stream(), room().stream())
                .anyMatch(where -> where.study().equals(study));
    }

    void expel() {
        leave();
        Optional.ofNullable(link).ifPresent(Link::close);
    }

    public void enter(Place entered) {
        place = entered;
    }

    public void join(Place.InRoom joined) {
        room = joined;
    }

    /** Ends their stay in the lobby or at a match, with no word to them. */
    public void release() {
        place = null;
        forgetIfGone();
    }

    /** The same, and tells them why. */
    public void dismiss(ServerMessage.Refused reason) {
        send(reason);
        dismiss();
    }

    public void dismiss() {
        sendIdle();
        release();
    }

    /** Answers a message that makes no sense where the player is. */
    public void refuse(ClientMessage message, Refusal refusal) {
        send(new ServerMessage.Refused(
                refusal.code(),
                refusal.message(),
                message instanceof ClientMessage.Move move ? Optional.of(move.id()) : Optional.empty()));
    }

    private void sendIdle() {
        send(new ServerMessage.Idle(room().map(Place.InRoom::code)));
    }

    private void forgetIfGone() {
        if (link == null && place == null && room == null) {
            forget.run();
        }
    }
}
