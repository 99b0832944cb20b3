package hunch.engine.match;

import hunch.engine.model.Occupant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** All that a match carries from one segment to the next, and so all that resuming it needs. */
public record Progress(long seed, int segmentsPlayed, long playedMillis, List<Seat> seats) {
    private static final int LEAST_SEATS = 2;

    /**
     * A place in a match.
     *
     * @param streak the segments that it has won in a row
     * @param turns how often it has had the first role
     */
    public record Seat(Occupant occupant, int score, int streak, int turns) {}

    public static Progress start(long seed, List<Occupant> occupants) {
        return new Progress(
                seed,
                0,
                0,
                occupants.stream().map(occupant -> new Seat(occupant, 0, 0, 0)).toList());
    }

    /** The seat in which that person plays live, if any. */
    public OptionalInt seatOf(long person) {
        return IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).occupant().equals(Occupant.live(person)))
                .findFirst();
    }

    public int people() {
        return (int) seats.stream().filter(seat -> seat.occupant().isLive()).count();
    }

    /** The seat whose turn it is. Counting turns keeps them fair while people come and go. */
    int lead() {
        int fewest = fewestTurns();
        return IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).turns() == fewest)
                .findFirst()
                .orElseThrow();
    }

    /** How many segments it takes until all seats have had as many turns. */
    int turnsOwed() {
        int most = seats.stream().mapToInt(Seat::turns).max().orElseThrow();
        return seats.stream().mapToInt(seat -> most - seat.turns()).sum();
    }

    Progress withOccupant(int index, Occupant occupant) {
        var seat = seats.get(index);
        var seated = new ArrayList<>(seats);
        seated.set(index, new Seat(occupant, seat.score(), seat.streak(), seat.turns()));
        return with(seated);
    }

    Progress joinedBy(long person, int score) {
        var seated = new ArrayList<>(seats);
        seated.add(new Seat(Occupant.live(person), score, 0, fewestTurns()));
        return with(seated).withoutSpareSeats();
    }

    /** A stand-in stays only to partner someone who is alone. */
    Progress withoutSpareSeats() {
        var seated = new ArrayList<>(seats);
        for (int seat = seated.size() - 1; seat >= 0 && seated.size() > LEAST_SEATS; seat--) {
            if (!seated.get(seat).occupant().isLive()) {
                seated.remove(seat);
            }
        }
        return with(seated);
    }

    Progress after(Result<?> result, long segmentMillis) {
        int lead = lead();
        var scored = IntStream.range(0, seats.size())
                .mapToObj(index -> {
                    var seat = seats.get(index);
                    int points = result.points(index);
                    return new Seat(
                            seat.occupant(),
                            seat.score() + points,
                            points > 0 ? seat.streak() + 1 : 0,
                            seat.turns() + (index == lead ? 1 : 0));
                })
                .toList();
        return new Progress(seed, segmentsPlayed + 1, playedMillis + segmentMillis, scored);
    }

    private int fewestTurns() {
        return seats.stream().mapToInt(Seat::turns).min().orElseThrow();
    }

    private Progress with(List<Seat> seated) {
        return new Progress(seed, segmentsPlayed, playedMillis, List.copyOf(seated));
    }
}
