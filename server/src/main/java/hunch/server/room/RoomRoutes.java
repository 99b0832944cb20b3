package hunch.server.room;

import hunch.server.game.Games;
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
public record RoomRoutes(Rooms rooms, PlayerWork work, Games games) {
    /** What someone may know of a room before they join it. */
    public record Doorplate(String code, RoomForm form, Invitation study) {}

    public void mount(Endpoints api) {
        api.get("/rooms/:code", "The room that has this code")
                .openTo(Endpoint.Caller.ANYONE)
                .json(Doorplate.class, request -> {
                    var room = roomOf(request);
                    return Future.succeededFuture(
                            new Doorplate(room.code(), room.row().form(), room.invitation()));
                });
        api.get("/rooms/:code/debrief", "For its members, what was said about each problem, once its matches are over")
                .openTo(Endpoint.Caller.PLAYER)
                .json(
                        Debrief.class,
                        request -> work.player(request).compose(player -> debrief(roomOf(request), player)));
    }

    private Future<Debrief> debrief(Room room, Player player) {
        if (room.roster().withId(player.id()).isEmpty()) {
            throw new Rejection(403, "not-allowed", "A debrief is for those in the room.");
        }
        if (room.isPlaying()) {
            throw new Rejection(409, "out-of-turn", "The debrief comes when every match is over.");
        }
        var row = room.row();
        return work.workers()
                .run(() -> work.database().read(handle -> Debrief.of(handle, row, games.named(row.game()))));
    }

    private Room roomOf(RoutingContext request) {
        return rooms.withCode(
                request.pathParam("code"), request.request().remoteAddress().hostAddress());
    }
}
