package hunch.engine.model;

import java.time.Duration;

/** Whether the players are present together (section 4.3.5). */
public sealed interface Timing {
    /**
     * Play against the clock. The first segment has twice its time, as newcomers learn the game in it.
     *
     * @param match tMax: no segment starts once this much has been spent in segments
     */
    record Synchronous(Duration match, Duration segment, Duration reveal) implements Timing {}

    /** Each player moves whenever they come by, so nothing times out. */
    record Asynchronous() implements Timing {}
}
