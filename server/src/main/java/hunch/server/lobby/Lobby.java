package hunch.server.lobby;

import hunch.server.game.Games;
import hunch.server.participant.Participants;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.platform.Workers;
import hunch.server.player.Player;
import hunch.server.player.Presence;
import hunch.server.problem.Asked;
import hunch.server.problem.Stocks;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.room.Rooms;
import hunch.server.room.Venue;
import hunch.server.storage.Database;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Lets players into the line for a game of a study. It lives on the event loop. */
public final class Lobby {
    private record Key(long studyId, String game) {}

    private record Admission(Study study, Set<Long> asked) {}

    private final Database database;
    private final Workers queries;
    private final Games games;
    private final Stocks stocks;
    private final Rooms rooms;
    private final Clock clock;
    private final Map<Key, Line> lines = new HashMap<>();

    public Lobby(Database database, Workers queries, Games games, Stocks stocks, Rooms rooms, Clock clock) {
        this.database = database;
        this.queries = queries;
        this.games = games;
        this.stocks = stocks;
        this.rooms = rooms;
        this.clock = clock;
    }

    /** Asking again, or from a seat, only repeats where the player is. */
    public void join(Presence presence, ClientMessage.Queue request) {
        var game = games.named(request.game());
        var place = presence.place().orElse(null);
        if (place instanceof Ticket other && !other.isFor(request)) {
            other.withdraw();
        } else if (place != null) {
            place.returned();
            return;
        }
        var ticket = new Ticket(presence, request, clock);
        presence.enter(ticket);
        queries.run(() -> admit(presence.player(), request))
                .compose(admission -> stocks.of(admission.study().id(), game).map(stock -> {
                    var venue = new Venue<>(admission.study(), game, stock);
                    var line = lines.computeIfAbsent(
                            new Key(admission.study().id(), game.name()), _ -> new Line(venue, rooms, clock));
                    line.moveTo(venue);
                    if (ticket.isHeld()) {
                        line.add(ticket, admission.asked());
                    }
                    return line;
                }))
                .onFailure(failure -> {
                    if (ticket.isHeld()) {
                        presence.dismiss(ServerMessage.Refused.by(failure));
                    }
                });
    }

    private Admission admit(Player player, ClientMessage.Queue request) {
        var study = database.read(handle -> Studies.withCode(handle, request.study()));
        if (player.simulated() && !study.rehearsal()) {
            throw new Rejection(403, "not-a-rehearsal", "Simulated players may enter only a rehearsal study.");
        }
        request.enrolment()
                .ifPresent(enrolment ->
                        database.write(handle -> Participants.enrol(handle, study, player.id(), enrolment)));
        return database.read(handle -> {
            if (!player.simulated() && !Participants.hasConsented(handle, study, player.id())) {
                throw new Rejection(
                        403, "consent-needed", "This study asks for your consent first. Open its link again.");
            }
            return new Admission(study, Asked.of(handle, player.id(), study.id()));
        });
    }
}
