package hunch.engine.opinionmatch;

import java.util.List;

/** What a player locks in: all the opinions that they found in a passage, or none. */
public record Reading(List<Opinion> opinions) {
    public List<Opinion> answers() {
        return opinions.isEmpty() ? List.of(Opinion.NONE) : opinions;
    }
}
