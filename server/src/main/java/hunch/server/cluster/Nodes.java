package hunch.server.cluster;

import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import hunch.server.storage.Database;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The SQL of nodes, of the studies that they own, and of where players are. It is PostgreSQL's alone. */
public final class Nodes {
    private static final long BETWEEN_LOOKS_MILLIS = 1_500;

    private Nodes() {}

    /** A server outside the cluster would take its matches away. */
    public static void refuseIfAnyIsRunning(Database database) {
        var before = database.read(Nodes::beats);
        if (!before.isEmpty()) {
            var later = CompletableFuture.supplyAsync(
                    () -> database.read(Nodes::beats),
                    CompletableFuture.delayedExecutor(BETWEEN_LOOKS_MILLIS, TimeUnit.MILLISECONDS));
            if (!before.equals(later.join())) {
                throw Rejection.badInput(
                        "a cluster is using this database; join it with --cluster-address and --cluster-members");
            }
            database.write(handle -> handle.execute("DELETE FROM node"));
        }
    }

    public static void erase(Handle handle, long playerId) {
        handle.execute("DELETE FROM whereabouts WHERE player_id = ?", playerId);
    }

    public static List<Long> ownerlessWithRooms(Handle handle) {
        return handle.select(
                        "SELECT DISTINCT study_id FROM room WHERE study_id NOT IN (SELECT study_id FROM study_owner)")
                .mapTo(Long.class)
                .list();
    }

    static String secret(Handle handle) {
        handle.execute(
                "INSERT INTO cluster_secret SELECT ? WHERE NOT EXISTS (SELECT 1 FROM cluster_secret)",
                Secrets.create());
        return handle.select("SELECT secret FROM cluster_secret")
                .mapTo(String.class)
                .one();
    }

    /** Returns its slot. Whoever had the address is dead, or this node could not have listened there. */
    static int join(Handle handle, long id, String address) {
        handle.execute("DELETE FROM node WHERE address = ?", address);
        var taken = handle.select("SELECT slot FROM node").mapTo(Integer.class).set();
        int slot = IntStream.range(0, Ids.SLOTS)
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow(() -> Rejection.badInput("a cluster has at most " + Ids.SLOTS + " nodes"));
        handle.execute("INSERT INTO node (id, address, slot) VALUES (?, ?, ?)", id, address, slot);
        return slot;
    }

    static void beat(Handle handle, long id) {
        handle.execute("UPDATE node SET beats = beats + 1 WHERE id = ?", id);
    }

    static Map<Long, Long> beats(Handle handle) {
        return handle.select("SELECT id, beats FROM node")
                .map((row, _) -> Map.entry(row.getLong(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** A frozen node may hold locks, so its connections are ended too. */
    static void evict(Handle handle, long id) {
        handle.select(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = ?",
                        Database.nameOf(id))
                .mapTo(Boolean.class)
                .list();
        leave(handle, id);
    }

    static int leave(Handle handle, long id) {
        return handle.execute("DELETE FROM node WHERE id = ?", id);
    }

    /** Whether it is a member, which it then stays until this transaction ends. */
    static boolean holdMembership(Handle handle, long id) {
        return handle.select("SELECT 1 FROM node WHERE id = ? FOR KEY SHARE", id)
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
    }

    /** The study's owner, who is the claimant if it had none. */
    static long claim(Handle handle, long studyId, long claimant) {
        return Stream.generate(() -> {
                    handle.execute(
                            "INSERT INTO study_owner (study_id, node_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
                            studyId,
                            claimant);
                    return handle.select("SELECT node_id FROM study_owner WHERE study_id = ?", studyId)
                            .mapTo(Long.class)
                            .findOne();
                })
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    static Optional<Long> studyOf(Handle handle, long playerId) {
        return handle.select(
                        "SELECT study_id FROM whereabouts JOIN study ON id = study_id WHERE player_id = ?", playerId)
                .mapTo(Long.class)
                .findOne();
    }

    static int enter(Handle handle, long playerId, long studyId) {
        return handle.execute(
                "INSERT INTO whereabouts VALUES (?, ?) ON CONFLICT (player_id) DO UPDATE SET study_id = excluded.study_id",
                playerId,
                studyId);
    }
}
