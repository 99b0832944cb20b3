package hunch.engine.model;

import java.util.List;

/** W: what a winning seat earns. The game's mechanism decides which seats are asked about. */
public interface Reward<A> {
    /** Points, with a stable word for why they were given. */
    record Award(String reason, int points) {}

    List<Award> awards(Segment segment, Verdict<A> verdict, int seat);

    static <A> Reward<A> flat(int points) {
        return (_, _, _) -> List.of(new Award("solved", points));
    }
}
