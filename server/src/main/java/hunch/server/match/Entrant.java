package hunch.server.match;

import hunch.server.player.Nicknames;
import hunch.server.player.Presence;
import java.util.Set;

/**
 * A player on their way to a seat, or to watch.
 *
 * @param name what the others in the match see
 * @param asked the problems of the study that they have been shown, to which the match adds
 */
public record Entrant(Presence presence, String name, Set<Long> asked, boolean watching) {
    /** Strangers see a drawn name, or they could signal to each other through their own. */
    public static Entrant stranger(Presence presence, Set<Long> asked) {
        return new Entrant(presence, Nicknames.of(presence.player()), asked, false);
    }

    long playerId() {
        return presence.player().id();
    }
}
