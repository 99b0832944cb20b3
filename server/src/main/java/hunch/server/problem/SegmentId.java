package hunch.server.problem;

import hunch.server.platform.Ids;

/** A segment of a match, numbered from 1. */
public record SegmentId(long match, int ordinal) {
    /** As players are sent it, and exports have it. */
    public String text() {
        return Ids.text(match) + "-" + ordinal;
    }
}
