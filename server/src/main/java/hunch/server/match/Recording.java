package hunch.server.match;

import hunch.engine.match.Result;
import hunch.engine.model.Game;
import hunch.engine.model.Move;
import hunch.engine.model.Occupant;
import hunch.server.game.StandIn;
import hunch.server.platform.Json;
import java.util.ArrayList;
import java.util.List;

/** A finished segment as it is stored: all that a replay or an export needs. It lasted {@code millis}, without its reveal. */
public record Recording(List<Long> problems, List<Seat> seats, List<TimedMove> moves, boolean passed, long millis) {
    public record Seat(Occupant occupant, String role, int points) {}

    /** The value is a {@code Map}, {@code List} or scalar once it has been read back. */
    public record TimedMove(int seat, String action, Object value, long atMillis) {}

    /** A thinker's pause is true to life, but not worth another person's wait. */
    private static final long LONGEST_PAUSE_MILLIS = 15_000;

    static Recording of(List<Long> problems, Result<?> result, long millis) {
        var segment = result.segment();
        return new Recording(
                problems,
                segment.seats()
                        .mapToObj(seat -> new Seat(
                                segment.occupants().get(seat),
                                segment.roles().get(seat).name(),
                                result.points(seat)))
                        .toList(),
                segment.moves().stream()
                        .map(move -> new TimedMove(move.seat(), move.action().name(), move.value(), move.atMillis()))
                        .toList(),
                result.verdict().passed(),
                millis);
    }

    List<Long> livePlayers() {
        return seats.stream()
                .map(Seat::occupant)
                .filter(Occupant::isLive)
                .map(Occupant::person)
                .toList();
    }

    boolean hasAReplay() {
        return seats.stream().anyMatch(seat -> seat.occupant().kind() == Occupant.Kind.REPLAY);
    }

    public List<TimedMove> movesOf(long person) {
        return moves.stream()
                .filter(move -> seats.get(move.seat()).occupant().person() == person)
                .toList();
    }

    /** With that person's seat held by nobody. */
    Recording without(long person) {
        var theirs = movesOf(person);
        return new Recording(
                problems,
                seats.stream()
                        .map(seat -> seat.occupant().person() == person
                                ? new Seat(new Occupant(seat.occupant().kind(), 0), seat.role(), seat.points())
                                : seat)
                        .toList(),
                moves.stream().filter(move -> !theirs.contains(move)).toList(),
                passed,
                millis);
    }

    /** The answers that one seat gave, with their timing. Its other moves belonged to that segment alone. */
    StandIn replay(Game<?> game, int seat) {
        List<StandIn.Script.Line> lines = new ArrayList<>();
        long lastMillis = 0;
        for (var made : moves) {
            if (made.seat() == seat) {
                var action = game.action(made.action()).orElseThrow();
                Object value = Json.MAPPER.convertValue(made.value(), action.outcome());
                if (!game.rules()
                        .answersIn(new Move(seat, action, value, made.atMillis()))
                        .isEmpty()) {
                    lines.add(new StandIn.Script.Line(
                            Math.min(made.atMillis() - lastMillis, LONGEST_PAUSE_MILLIS),
                            new StandIn.Play(action, value)));
                }
                lastMillis = made.atMillis();
            }
        }
        return new StandIn.Script(lines);
    }
}
