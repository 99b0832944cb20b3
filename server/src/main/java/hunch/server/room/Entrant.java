package hunch.server.room;

import hunch.server.player.Presence;
import java.util.Set;

/** A player on their way to a seat, with the problems of the study that they have been asked. */
public record Entrant(Presence presence, Set<Long> asked) {}
