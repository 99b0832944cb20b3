package hunch.server.match;

import hunch.engine.match.Match;
import hunch.engine.match.Phase;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.model.Move;
import hunch.engine.model.Segment;
import hunch.server.game.StandIn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The recordings and the house in one segment, and when each is to move. */
final class StandIns {
    /** An answer that came at once would not feel like a person's. */
    private static final long REACTION_MILLIS = 700;
    /** The longest that a stand-in keeps people waiting who have nothing else to do. */
    private static final long HURRY_MILLIS = 1_200;

    record Turn(int seat, long atMillis, StandIn standIn) {}

    private final Map<Integer, StandIn> bySeat;
    private final Supplier<StandIn> house;

    StandIns(Map<Integer, StandIn> replays, Supplier<StandIn> house) {
        bySeat = new HashMap<>(replays);
        this.house = house;
    }

    /** Whether the seat has anything to do but pass. */
    static boolean hasWork(Match<?> match, int seat) {
        return match.openActions(seat).stream().anyMatch(action -> !action.equals(Action.PASS));
    }

    /** The next move of a stand-in, timed from the start of the segment. */
    Optional<Turn> next(Match<?> match) {
        if (!(match.phase() instanceof Phase.Playing<?> playing)) {
            return Optional.empty();
        }
        var segment = playing.segment();
        return segment.seats()
                .filter(seat -> !segment.occupants().get(seat).isLive() && !segment.hasPassed(seat))
                .mapToObj(seat -> turn(match, segment, seat))
                .flatMap(Optional::stream)
                .min(Comparator.comparingLong(Turn::atMillis));
    }

    private Optional<Turn> turn(Match<?> match, Segment segment, int seat) {
        var standIn = bySeat.computeIfAbsent(seat, _ -> house.get());
        var pause = standIn.pauseMillis(View.of(match, seat));
        if (pause.isEmpty()) {
            return Optional.empty();
        }
        long lastMove = lastMillis(segment, _ -> true);
        long due = Math.max(
                lastMillis(segment, move -> move.seat() == seat) + pause.getAsLong(), lastMove + REACTION_MILLIS);
        boolean peopleAreBusy =
                segment.seats().anyMatch(other -> segment.occupants().get(other).isLive() && hasWork(match, other));
        return Optional.of(new Turn(seat, peopleAreBusy ? due : Math.min(due, lastMove + HURRY_MILLIS), standIn));
    }

    private static long lastMillis(Segment segment, Predicate<Move> which) {
        return segment.moves().stream()
                .filter(which)
                .mapToLong(Move::atMillis)
                .max()
                .orElse(0);
    }
}
