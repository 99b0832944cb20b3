package hunch.server.match;

import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.Phase;
import hunch.engine.match.View;
import hunch.server.protocol.ServerMessage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongToIntFunction;

/** The people at one match: those who play, those who will from the next segment, and those who watch. */
final class Seats {
    private final Map<Long, Seat> byPlayer = new LinkedHashMap<>();

    void add(Seat seat) {
        byPlayer.put(seat.playerId(), seat);
    }

    void remove(Seat seat) {
        byPlayer.remove(seat.playerId());
    }

    List<Seat> all() {
        return List.copyOf(byPlayer.values());
    }

    List<Seat> players() {
        return byPlayer.values().stream()
                .filter(seat -> !seat.entrant().watching())
                .toList();
    }

    /** What the engine has yet to be told of who has gone and come. */
    Optional<Command> change(Match<?> match, LongToIntFunction pointsOf) {
        var progress = match.progress();
        for (int index = 0; index < progress.seats().size(); index++) {
            var occupant = progress.seats().get(index).occupant();
            var seat = byPlayer.get(occupant.person());
            if (occupant.isLive() && (seat == null || seat.entrant().watching())) {
                return Optional.of(new Command.Leave(index));
            }
        }
        if (!(match.phase() instanceof Phase.Dealing)
                || progress.people() >= match.game().flow().players()) {
            return Optional.empty();
        }
        return players().stream()
                .filter(seat -> seat.indexIn(match) == View.SPECTATOR)
                .findFirst()
                .map(seat -> new Command.Join(seat.playerId(), pointsOf.applyAsInt(seat.playerId())));
    }

    List<ServerMessage.Person> people(Match<?> match) {
        return byPlayer.values().stream()
                .filter(seat -> seat.indexIn(match) != View.SPECTATOR)
                .map(seat -> new ServerMessage.Person(
                        seat.indexIn(match),
                        seat.entrant().name(),
                        seat.presence().isConnected()))
                .toList();
    }
}
