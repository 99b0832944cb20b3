package hunch.server.socket;

import hunch.engine.model.Refusal;
import hunch.server.lobby.Lobby;
import hunch.server.player.Place;
import hunch.server.player.Presence;
import hunch.server.protocol.ClientMessage;
import hunch.server.room.Rooms;
import java.util.Optional;

/** Passes each message of a player who has said hello to whatever deals with it. */
public record Switchboard(Lobby lobby, Rooms rooms) {
    void pass(Presence from, ClientMessage message, String address) {
        switch (message) {
            case ClientMessage.Queue queue -> lobby.join(from, queue);
            case ClientMessage.Host host -> rooms.host(from, host, address);
            case ClientMessage.Teach teach -> rooms.teach(from, teach, address);
            case ClientMessage.Join join -> rooms.join(from, join, address);
            case ClientMessage.Leave _ -> from.leave();
            case ClientMessage.Start _,
                    ClientMessage.Stop _,
                    ClientMessage.Remove _,
                    ClientMessage.Lock _,
                    ClientMessage.Watch _,
                    ClientMessage.FlagMember _ -> passTo(from.room(), from, message);
            default -> passTo(from.place(), from, message);
        }
    }

    private static void passTo(Optional<? extends Place> place, Presence from, ClientMessage message) {
        place.ifPresentOrElse(there -> there.receive(message), () -> from.refuse(message, Refusal.OUT_OF_TURN));
    }
}
