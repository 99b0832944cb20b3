package hunch.engine.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** pSel: who plays with whom, and in which role. */
public enum PlayerSelection {
    /** Random partners, who keep their roles. */
    RANDOM,
    /** Random partners, whose roles move on by one seat each segment. */
    RANDOM_ROTATING;

    /** Draws groups of up to that size; someone left over alone keeps waiting. Chance is what keeps friends from pairing up. */
    public <T> List<List<T>> groups(List<T> waiting, int size, Random random) {
        var drawn = new ArrayList<>(waiting.subList(0, waiting.size() - (waiting.size() % size == 1 ? 1 : 0)));
        Collections.shuffle(drawn, random);
        return drawn.stream().gather(Gatherers.windowFixed(size)).toList();
    }

    /** The role of each seat, when it is the turn of the seat {@code lead}. */
    public List<Role> roles(List<Role> roles, int seats, int lead) {
        return IntStream.range(0, seats)
                .map(seat -> this == RANDOM ? seat : Math.floorMod(seat - lead, seats))
                .mapToObj(place -> roles.get(Math.min(place, roles.size() - 1)))
                .toList();
    }
}
