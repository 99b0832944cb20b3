package hunch.server.problem;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hunch.engine.extraction.Standing;
import hunch.engine.model.Data;
import hunch.server.game.HostedGame;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** What each game of each study has to play with, loaded when first wanted. It lives on the event loop. */
public final class Stocks {
    /** Reads how unsure a study's miner is of each problem. */
    public interface Doubts {
        Map<Long, Double> of(Handle handle, long studyId);
    }

    /** Hears that a study has had a vote. */
    public interface Listener {
        void voted(long studyId, boolean hasAnAnswer);
    }

    /** The problems of one game of one study, the house that knows them, and the referee of their votes. */
    public static final class Stock {
        private static final int MOST_RETIRED_KEPT = 2_000;

        private final ProblemPool pool;
        private final Consumer<Boolean> onVote;
        private final Cache<Long, Data> retired = Caffeine.newBuilder()
                .maximumSize(MOST_RETIRED_KEPT)
                .expireAfterWrite(Duration.ofMinutes(1))
                .executor(Runnable::run)
                .build();
        private HostedGame.House house;
        private volatile Referee referee;

        private Stock(ProblemPool pool, Loaded loaded, Consumer<Boolean> onVote) {
            this.pool = pool;
            this.onVote = onVote;
            house = loaded.house();
            referee = loaded.referee();
        }

        public ProblemPool pool() {
            return pool;
        }

        /** A segment has been stored, and has left its problems so. */
        public void played(Map<Long, Standing> standings) {
            pool.update(standings);
            retired.invalidateAll(standings.keySet());
            onVote.accept(standings.values().stream().anyMatch(standing -> standing.accepted() > 0));
        }

        /** No vote changes a retired problem, so a crowd that has used a study up shares one copy of each. Any thread may call this. */
        public Data retired(long problemId, Supplier<Data> reader) {
            var data = retired.getIfPresent(problemId);
            if (data == null) {
                data = reader.get();
                retired.put(problemId, data);
            }
            return data;
        }

        public HostedGame.House house() {
            return house;
        }

        /** Any thread may call this. */
        public Referee referee() {
            return referee;
        }
    }

    private record Key(long studyId, HostedGame<?> game) {}

    private record Loaded(Map<Long, Standing> standings, HostedGame.House house, Referee referee) {}

    private final Database database;
    private final Workers queries;
    private final Doubts doubts;
    private final List<Listener> listeners = new ArrayList<>();
    private final Map<Key, Future<Stock>> stocks = new HashMap<>();

    public Stocks(Database database, Workers queries, Doubts doubts) {
        this.database = database;
        this.queries = queries;
        this.doubts = doubts;
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    public Future<Stock> of(long studyId, HostedGame<?> game) {
        var key = new Key(studyId, game);
        var stock = stocks.get(key);
        if (stock == null || stock.failed()) {
            // Nothing else can see the pool yet, so a large one is filled off the event loop.
            stock = queries.run(() -> {
                var loaded = load(key);
                var pool = new ProblemPool(game.game().flow().problemSelection());
                pool.update(loaded.standings());
                pool.doubt(database.read(handle -> doubts.of(handle, studyId)));
                return new Stock(
                        pool, loaded, answered -> listeners.forEach(listener -> listener.voted(studyId, answered)));
            });
            stocks.put(key, stock);
        }
        return stock;
    }

    public void forget(long studyId) {
        stocks.keySet().removeIf(key -> key.studyId() == studyId);
    }

    /** Takes in the problems that have been added or edited. */
    public Future<?> refresh(long studyId) {
        return each(
                studyId,
                (key, stock) -> queries.run(() -> load(key)).onSuccess(loaded -> {
                    stock.pool.update(loaded.standings());
                    stock.house = loaded.house();
                    stock.retired.invalidateAll();
                }));
    }

    public Future<?> appoint(Referee referee) {
        return change(referee.studyId(), (_, stock) -> stock.referee = referee);
    }

    public Future<?> update(long studyId, String game, Map<Long, Standing> standings) {
        return change(
                studyId, (key, stock) -> stock.pool.update(key.game().name().equals(game) ? standings : Map.of()));
    }

    public void doubt(long studyId, Map<Long, Double> byProblem) {
        change(studyId, (_, stock) -> stock.pool.doubt(byProblem));
    }

    private Future<?> change(long studyId, BiConsumer<Key, Stock> change) {
        return each(studyId, (key, stock) -> {
            change.accept(key, stock);
            return Future.succeededFuture();
        });
    }

    /** Of the study's stocks that have been wanted. */
    private Future<?> each(long studyId, BiFunction<Key, Stock, Future<?>> work) {
        return Future.all(stocks.keySet().stream().filter(key -> key.studyId() == studyId).toList().stream()
                .map(key -> of(studyId, key.game())
                        .compose(stock -> work.apply(key, stock).mapEmpty()))
                .toList());
    }

    private Loaded load(Key key) {
        String game = key.game().name();
        return database.read(handle -> new Loaded(
                Problems.standings(handle, key.studyId(), game),
                key.game().house(() -> Problems.contents(handle, key.studyId(), game)),
                Referee.of(handle, key.studyId())));
    }
}
