package hunch.server.lobby;

import hunch.server.game.Games;
import hunch.server.match.Matches;
import hunch.server.platform.Clock;
import hunch.server.player.Admission;
import hunch.server.player.Player;
import hunch.server.player.Presence;
import hunch.server.problem.Asked;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Lets players into the line for a game of a study. It lives on the event loop. */
public final class Lobby {
    private record Key(long studyId, String game) {}

    private record Admitted(Study study, Set<Long> asked) {}

    private final Matches.Stores stores;
    private final Games games;
    private final Matches matches;
    private final Clock clock;
    private final Map<Key, Line> lines = new HashMap<>();

    public Lobby(Matches.Stores stores, Games games, Matches matches, Clock clock) {
        this.stores = stores;
        this.games = games;
        this.matches = matches;
        this.clock = clock;
    }

    /** Asking again, or from a seat or a room, only repeats where the player is. */
    public void join(Presence presence, ClientMessage.Queue request) {
        var game = games.named(request.game());
        var place = presence.place().orElse(null);
        if (place instanceof Ticket other && !other.isFor(request)) {
            other.withdraw();
        } else if (place != null || presence.room().isPresent()) {
            presence.repeatWhereabouts();
            return;
        }
        var ticket = new Ticket(presence, request, clock);
        presence.enter(ticket);
        stores.queries()
                .run(() -> admit(presence.player(), request))
                .compose(admission -> matches.venue(admission.study(), game.name())
                        .map(venue -> {
                            var line = lines.computeIfAbsent(
                                    new Key(admission.study().id(), game.name()),
                                    _ -> new Line(venue, matches, stores.meters(), clock));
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

    private Admitted admit(Player player, ClientMessage.Queue request) {
        var database = stores.database();
        var study = database.read(handle -> Studies.withCode(handle, request.study()));
        Admission.check(database, study, player, request.enrolment());
        return new Admitted(study, database.read(handle -> Asked.of(handle, player.id(), study.id())));
    }
}
