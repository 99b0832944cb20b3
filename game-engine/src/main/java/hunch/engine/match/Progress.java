package hunch.engine.match;

import hunch.engine.model.Occupant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** All that a match carries from one segment to the next, and so all that resuming it needs. */
public record Progress(long seed, int segmentsPlayed, long playedMillis, List<Seat> seats) {
    /** A place in a match; {@code streak} counts the segments that it has won in a row. */
    public record Seat(Occupant occupant, int score, int streak) {}

    public static Progress start(long seed, List<Occupant> occupants) {
        return new Progress(
                seed,
                0,
                0,
                occupants.stream().map(occupant -> new Seat(occupant, 0, 0)).toList());
    }

    Progress withOccupant(int seat, Occupant occupant) {
        var seated = new ArrayList<>(seats);
        seated.set(
                seat,
                new Seat(occupant, seats.get(seat).score(), seats.get(seat).streak()));
        return new Progress(seed, segmentsPlayed, playedMillis, List.copyOf(seated));
    }

    Progress after(Result<?> result, long segmentMillis) {
        var scored = IntStream.range(0, seats.size())
                .mapToObj(index -> {
                    var seat = seats.get(index);
                    int points = result.points(index);
                    return new Seat(seat.occupant(), seat.score() + points, points > 0 ? seat.streak() + 1 : 0);
                })
                .toList();
        return new Progress(seed, segmentsPlayed + 1, playedMillis + segmentMillis, scored);
    }
}
