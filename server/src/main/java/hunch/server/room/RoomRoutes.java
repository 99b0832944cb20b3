package hunch.server.room;

import hunch.server.game.Games;
import hunch.server.platform.Callers;
import hunch.server.platform.Errands;
import hunch.server.platform.Rejection;
import hunch.server.player.Player;
import hunch.server.player.PlayerWork;
import hunch.server.protocol.RoomForm;
import hunch.server.study.Invitation;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;

/** The HTTP API of rooms. All else about them goes over the socket. */
public record RoomRoutes(Rooms rooms, PlayerWork work, Games games, Errands errands) {
    /** What someone may know of a room before they join it. */
    public record Doorplate(String code, RoomForm form, Invitation study) {}

    private record Look(RoomRow row, Invitation invitation, boolean playing) {}

    public void mount(Endpoints api) {
        var look = errands.atOwner(
                "room",
                Look.class,
                (_, code) -> Future.succeededFuture(rooms.find(code))
                        .map(room -> room.map(open -> new Look(open.row(), open.invitation(), open.isPlaying()))
                                .orElseThrow(Rooms::noSuchRoom)));
        api.get("/rooms/:code", "The room that has this code")
                .openTo(Endpoint.Caller.ANYONE)
                .json(
                        Doorplate.class,
                        request -> roomOf(request, look)
                                .map(room -> new Doorplate(
                                        room.row().code(), room.row().form(), room.invitation())));
        api.get("/rooms/:code/debrief", "For its members, what was said about each problem, once its matches are over")
                .openTo(Endpoint.Caller.PLAYER)
                .json(
                        Debrief.class,
                        request -> work.player(request)
                                .compose(player -> roomOf(request, look).compose(room -> debrief(room, player))));
    }

    private Future<Debrief> debrief(Look room, Player player) {
        var row = room.row();
        if (row.people().members().stream().noneMatch(member -> member.playerId() == player.id())) {
            throw new Rejection(403, "not-allowed", "A debrief is for those in the room.");
        }
        if (room.playing()) {
            throw new Rejection(409, "out-of-turn", "The debrief comes when every match is over.");
        }
        return work.workers()
                .run(() -> work.database().read(handle -> Debrief.of(handle, row, games.named(row.game()))));
    }

    private Future<Look> roomOf(RoutingContext request, Errands.Errand<Look> look) {
        String code = request.pathParam("code");
        String address = Callers.address(request);
        rooms.checkGuesses(address);
        return work.workers()
                .run(() -> work.database().read(handle -> Rooms.studyOf(handle, code)))
                .compose(study -> look.run(study.orElseThrow(() -> rooms.missed(address)), code));
    }
}
