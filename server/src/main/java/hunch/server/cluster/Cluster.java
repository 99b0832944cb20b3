package hunch.server.cluster;

import hunch.server.platform.Errands;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.spi.cluster.hazelcast.HazelcastClusterManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/** This node's part in a cluster: who is alive, and who owns each study. Once joined, it lives on the event loop. */
public final class Cluster implements Errands, AutoCloseable {
    private static final int MOST_TRIES = 40;

    private record Order(long studyId, String detail) {}

    private final Vertx vertx;
    private final Database database;
    private final Workers queries;
    private final Workers beats = new Workers("lease", 1, 1);
    private final Lease lease;
    private final Wire wire;
    private final Map<Long, Future<Long>> owners = new HashMap<>();
    private final List<LongConsumer> mourners = new ArrayList<>();
    private final CompletableFuture<Boolean> evicted = new CompletableFuture<>();
    private volatile Set<Long> alive = Set.of();
    private volatile boolean leaving;
    private LongFunction<Future<?>> takeOver = _ -> Future.succeededFuture();

    private Cluster(Vertx vertx, Database database, Workers queries, String secret) {
        this.vertx = vertx;
        this.database = database;
        this.queries = queries;
        lease = new Lease(database);
        wire = new Wire(vertx, database.id(), secret);
    }

    /** It blocks. The caller must close its {@link #vertx} after it. */
    public static Cluster join(ClusterSettings settings, Database database, Workers queries, VertxOptions options) {
        String secret = database.inTurn(() -> database.write(Nodes::secret));
        options.getEventBusOptions().setHost(settings.host()).setPort(settings.busPort());
        var joined = Vertx.builder()
                .with(options)
                .withClusterManager(new HazelcastClusterManager(settings.hazelcast(secret)))
                .buildClustered()
                .recover(failure ->
                        Future.failedFuture(Rejection.badInput("cannot join the cluster at " + settings.name() + ": "
                                + String.valueOf(failure.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""))))
                .await();
        Ids.useSlot(
                database.inTurn(() -> database.write(handle -> Nodes.join(handle, database.id(), settings.name()))));
        var cluster = new Cluster(joined, database, queries, secret);
        joined.runOnContext(_ -> cluster.beat());
        return cluster;
    }

    public Vertx vertx() {
        return vertx;
    }

    /** Completes if the others have taken this node for dead. All that it holds is then stale, and it must start afresh. */
    public CompletableFuture<Boolean> evicted() {
        return evicted;
    }

    /** For the start of each transaction of play. */
    public void fence(Handle handle) {
        if (!Nodes.holdMembership(handle, self())) {
            throw Rejection.unavailable();
        }
    }

    /** {@code resume} is given each study that falls to this node, before anything else is done for it here. */
    public Future<?> serve(LongFunction<Future<?>> resume) {
        takeOver = resume;
        return wire.listen();
    }

    /** Completes once the study has an owner, which is this node if it had none. */
    public Future<Long> ownerOf(long studyId) {
        var known = owners.get(studyId);
        if (known == null || known.failed()) {
            known = queries.run(() -> database.read(handle -> Nodes.claim(handle, studyId, self())))
                    .compose(owner ->
                            owner == self() ? takeOver.apply(studyId).map(owner) : Future.succeededFuture(owner));
            owners.put(studyId, known);
        }
        return known;
    }

    /** Takes a study that has just been made here, with the player who made it. */
    public Future<?> adopt(long studyId, long playerId) {
        return ownerOf(studyId)
                .compose(_ -> queries.run(() -> database.read(handle -> Nodes.enter(handle, playerId, studyId))));
    }

    @Override
    public <R> Errand<R> atOwner(String name, Class<R> reply, Errand<R> work) {
        wire.on(
                name,
                Order.class,
                order -> ownerOf(order.studyId()).compose(_ -> work.run(order.studyId(), order.detail())));
        return (studyId, detail) ->
                withOwner(studyId, owner -> wire.ask(owner, name, new Order(studyId, detail), reply));
    }

    @Override
    public <A> Consumer<A> everywhere(String name, Class<A> news, Consumer<A> listener) {
        wire.on(name, news, heard -> {
            listener.accept(heard);
            return Future.succeededFuture();
        });
        return told -> {
            listener.accept(told);
            alive.stream().filter(node -> node != self()).forEach(node -> wire.tell(node, name, told));
        };
    }

    /** Call it once all play is written. */
    @Override
    public void close() {
        leaving = true;
        beats.close();
        lease.close();
    }

    long self() {
        return database.id();
    }

    Wire wire() {
        return wire;
    }

    void onNodeLost(LongConsumer mourner) {
        mourners.add(mourner);
    }

    /** While the owner cannot be reached, it tries again, until the study has another. */
    <R> Future<R> withOwner(long studyId, LongFunction<Future<R>> work) {
        return withOwner(studyId, work, MOST_TRIES);
    }

    private <R> Future<R> withOwner(long studyId, LongFunction<Future<R>> work, int tries) {
        return ownerOf(studyId)
                .compose(owner -> work.apply(owner).recover(failure -> {
                    if (!(failure instanceof Wire.Unreachable)) {
                        return Future.failedFuture(failure);
                    }
                    forgetStudiesOf(owner);
                    return tries == 0
                            ? Future.failedFuture(Rejection.unavailable())
                            : vertx.timer(Lease.BEAT_MILLIS / 2).compose(_ -> withOwner(studyId, work, tries - 1));
                }));
    }

    private void beat() {
        beats.run(lease::beat).onComplete(looked -> {
            if (leaving) {
                return;
            }
            if (looked.succeeded() && !looked.result().contains(self())) {
                evicted.complete(true);
                return;
            }
            if (looked.succeeded()) {
                var before = alive;
                alive = looked.result();
                before.stream().filter(node -> !alive.contains(node)).forEach(this::lost);
            }
            vertx.setTimer(Lease.BEAT_MILLIS, _ -> beat());
        });
    }

    private void lost(long node) {
        forgetStudiesOf(node);
        wire.giveUpOn(node);
        mourners.forEach(mourner -> mourner.accept(node));
    }

    private void forgetStudiesOf(long node) {
        owners.values().removeIf(owner -> owner.succeeded() && owner.result() == node);
    }
}
