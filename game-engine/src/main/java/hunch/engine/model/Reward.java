package hunch.engine.model;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** W: what a winning seat earns. The game's mechanism decides which seats are asked about. */
public interface Reward<A> {
    /** Each step is more than any bonus for luck, so the order of solving decides. */
    List<Award> PLACES = List.of(new Award("first", 100), new Award("second", 60), new Award("third", 30));

    /** Points, with a stable word for why they were given. */
    record Award(String reason, int points) {}

    List<Award> awards(Segment segment, Verdict<A> verdict, int seat);

    static <A> Reward<A> flat(int points) {
        return (_, _, _) -> List.of(new Award("solved", points));
    }

    /** Pays the first solvers more, where another in their role could have beaten them. */
    default Reward<A> withPlaces() {
        return (segment, verdict, seat) -> {
            int place = verdict.solvers().indexOf(seat);
            boolean raced =
                    Collections.frequency(segment.roles(), segment.roles().get(seat)) > 1;
            return Stream.concat(
                            awards(segment, verdict, seat).stream(),
                            raced && place >= 0 ? PLACES.stream().skip(place).limit(1) : Stream.empty())
                    .toList();
        };
    }
}
