package hunch.server.cluster;

import hunch.server.storage.Database;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.slf4j.LoggerFactory;

/**
 * Keeps this node's row alive, and deletes that of a node whose beats have stopped. It counts its own looks and no clock,
 * so an outage of the database, or its own freeze, makes it evict nobody.
 */
final class Lease implements AutoCloseable {
    static final long BEAT_MILLIS = 500;

    private static final int LOOKS_TO_EVICT = 8;

    /** After an outage, the others may take this much longer to connect again. */
    private static final int LOOKS_OF_GRACE = 30;

    private record Seen(long beats, int looks) {}

    private final Database database;
    private final Map<Long, Seen> seen = new HashMap<>();
    private int grace;

    Lease(Database database) {
        this.database = database;
    }

    /** The nodes that are alive, which this one is not if it has been evicted. It blocks, on one thread. */
    Set<Long> beat() {
        try {
            return database.read(this::look);
        } catch (RuntimeException e) {
            grace = LOOKS_OF_GRACE;
            throw e;
        }
    }

    /** The others can take its studies at once. */
    @Override
    public void close() {
        database.read(handle -> Nodes.leave(handle, database.id()));
    }

    private Set<Long> look(Handle handle) {
        Database.giveUpOnSilence(handle);
        Nodes.beat(handle, database.id());
        var beats = Nodes.beats(handle);
        grace = Math.max(0, grace - 1);
        seen.keySet().retainAll(beats.keySet());
        beats.forEach((node, count) -> seen.merge(
                node,
                new Seen(count, 0),
                (last, now) -> last.beats() == count ? new Seen(count, last.looks() + 1) : now));
        var alive = new HashSet<>(beats.keySet());
        seen.forEach((node, last) -> {
            if (last.looks() >= LOOKS_TO_EVICT && grace == 0 && beats.containsKey(database.id())) {
                LoggerFactory.getLogger(Lease.class)
                        .warn("A node has stopped answering, and its studies go on elsewhere");
                Nodes.evict(handle, node);
                alive.remove(node);
            }
        });
        return alive;
    }
}
