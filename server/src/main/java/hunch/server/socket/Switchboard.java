package hunch.server.socket;

import hunch.engine.model.Refusal;
import hunch.server.lobby.Lobby;
import hunch.server.player.Link;
import hunch.server.player.Place;
import hunch.server.player.Player;
import hunch.server.player.Presence;
import hunch.server.player.Presences;
import hunch.server.player.Reception;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.room.Rooms;
import java.util.Optional;

/** Passes each message of a player who has said hello to whatever deals with it on this server. */
public record Switchboard(Presences presences, Lobby lobby, Rooms rooms) implements Reception {
    @Override
    public Visit receive(Player player, Link link, String address) {
        var presence = presences.of(player);
        presence.connect(link);
        return new Visit() {
            @Override
            public void pass(ClientMessage message) {
                try {
                    if (presence.isReachedBy(link)) {
                        Switchboard.this.pass(presence, message, address);
                    }
                } catch (RuntimeException e) {
                    link.send(ServerMessage.Refused.by(e));
                }
            }

            @Override
            public void end() {
                presence.disconnect(link);
            }
        };
    }

    @Override
    public boolean isExpecting(Player player) {
        return presences.find(player.id()).isPresent();
    }

    private void pass(Presence from, ClientMessage message, String address) {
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
