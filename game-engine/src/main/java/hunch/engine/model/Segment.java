package hunch.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a match spent on one problem: what was dealt, who sits where, and the moves so far. Everything else
 * about it follows from these by the game's {@link Rules}.
 *
 * @param number from 1
 * @param seed for whatever the rules leave to chance
 */
public record Segment(
        int number, long seed, List<Data> problems, List<Occupant> occupants, List<Role> roles, List<Move> moves) {

    public IntStream seats() {
        return IntStream.range(0, occupants.size());
    }

    public Stream<Move> moves(Action<?> action) {
        return moves.stream().filter(move -> move.is(action));
    }

    public <O> List<O> outputs(int seat, Action<O> action) {
        return moves(action)
                .filter(move -> move.seat() == seat)
                .map(move -> move.value(action))
                .toList();
    }

    public boolean did(int seat, Action<?> action) {
        for (Move move : moves) {
            if (move.seat() == seat && move.is(action)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasPassed(int seat) {
        return did(seat, Action.PASS);
    }

    public boolean hasMoved(int seat) {
        return moves.stream().anyMatch(move -> move.seat() == seat);
    }

    public Segment with(Move move) {
        var all = Stream.concat(moves.stream(), Stream.of(move)).toList();
        return new Segment(number, seed, problems, occupants, roles, all);
    }

    public Segment withOccupant(int seat, Occupant occupant) {
        var seated = new ArrayList<>(occupants);
        seated.set(seat, occupant);
        return new Segment(number, seed, problems, List.copyOf(seated), roles, moves);
    }
}
