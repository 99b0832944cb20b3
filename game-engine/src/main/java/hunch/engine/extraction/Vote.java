package hunch.engine.extraction;

import java.util.List;

/**
 * What one person said about one problem in one segment. A replay yields another vote by its author, which may
 * carry a confirmation that the first lacked. A vote with no claims is a skip.
 */
public record Vote<A>(long person, List<Claim<A>> claims) {
    /** An answer, with the other people who confirmed it. */
    public record Claim<A>(A answer, List<Long> confirmedBy) {}
}
