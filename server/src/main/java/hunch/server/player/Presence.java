package hunch.server.player;

import hunch.engine.model.Refusal;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A player who is connected or has a place. There is one for each such player, so nobody can hold two seats. */
public final class Presence {
    private final Player player;
    private final Runnable forget;
    private @Nullable Link link;
    private @Nullable Place place;

    Presence(Player player, Runnable forget) {
        this.player = player;
        this.forget = forget;
    }

    public Player player() {
        return player;
    }

    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    public boolean isConnected() {
        return link != null;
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
        place().ifPresentOrElse(Place::returned, () -> send(new ServerMessage.Idle()));
    }

    /** A connection that was replaced may close long after, which must not touch its successor. */
    public void disconnect(Link closed) {
        if (closed.equals(link)) {
            link = null;
            place().ifPresentOrElse(Place::dropped, forget);
        }
    }

    void expel() {
        place().ifPresent(Place::left);
        Optional.ofNullable(link).ifPresent(Link::close);
    }

    public void enter(Place entered) {
        place = entered;
    }

    /** Ends their stay in a place, with no word to them. */
    public void release() {
        place = null;
        if (link == null) {
            forget.run();
        }
    }

    /** Ends their stay in a place, and tells them why. */
    public void dismiss(ServerMessage.Refused reason) {
        send(reason);
        dismiss();
    }

    public void dismiss() {
        send(new ServerMessage.Idle());
        release();
    }

    /** Answers a message that makes no sense where the player is. */
    public void refuse(ClientMessage message, Refusal refusal) {
        send(new ServerMessage.Refused(
                refusal.code(),
                refusal.message(),
                message instanceof ClientMessage.Move move ? Optional.of(move.id()) : Optional.empty()));
    }
}
