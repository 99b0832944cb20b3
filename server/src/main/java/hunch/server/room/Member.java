package hunch.server.room;

import hunch.engine.model.Refusal;
import hunch.server.match.Entrant;
import hunch.server.platform.Rejection;
import hunch.server.player.Place;
import hunch.server.player.Presence;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import java.util.Set;

/** A person's place in a room. It is kept while they are away, for as long as the room is open. */
final class Member implements Place.InRoom {
    private final Room room;
    private final Presence presence;
    private final int number;
    private final String name;
    private final Set<Long> asked;
    private boolean watching;

    Member(Room room, Presence presence, RoomRow.Enrolled enrolled, Set<Long> asked) {
        this.room = room;
        this.presence = presence;
        this.asked = asked;
        number = enrolled.number();
        name = enrolled.name();
        watching = enrolled.watching();
    }

    Presence presence() {
        return presence;
    }

    long playerId() {
        return presence.player().id();
    }

    int number() {
        return number;
    }

    String name() {
        return name;
    }

    boolean isWatching() {
        return watching;
    }

    void watch(boolean only) {
        watching = only;
    }

    /** Here, and at no match. */
    boolean isFree() {
        return presence.isConnected() && presence.place().isEmpty();
    }

    Entrant entrant() {
        return new Entrant(presence, name, asked, watching);
    }

    RoomRow.Enrolled enrolled() {
        return new RoomRow.Enrolled(playerId(), number, name, watching);
    }

    @Override
    public String code() {
        return room.code();
    }

    @Override
    public String study() {
        return room.study().code();
    }

    @Override
    public void receive(ClientMessage message) {
        switch (message) {
            case ClientMessage.Watch(boolean only) -> room.watch(this, only);
            case ClientMessage.FlagMember(int member, var reason) -> room.report(this, member, reason);
            case ClientMessage _
            when !room.roster().isHost(this) -> throw new Rejection(403, "not-the-host", "Only the host can do that.");
            case ClientMessage.Start(var game) ->
                room.start(game).onFailure(failure -> presence.send(ServerMessage.Refused.by(failure)));
            case ClientMessage.Stop _ -> room.stop();
            case ClientMessage.Remove(int member) -> room.remove(member);
            case ClientMessage.Lock(boolean locked) -> room.lock(locked);
            default -> presence.refuse(message, Refusal.OUT_OF_TURN);
        }
    }

    @Override
    public void returned() {
        room.show(this);
        room.changed();
    }

    @Override
    public void dropped() {
        room.changed();
    }

    @Override
    public void left() {
        room.goOnWithout(this);
    }
}
