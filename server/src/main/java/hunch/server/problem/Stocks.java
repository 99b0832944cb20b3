package hunch.server.problem;

import hunch.engine.extraction.Standing;
import hunch.server.game.HostedGame;
import hunch.server.platform.Workers;
import hunch.server.storage.Database;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** What each game of each study has to play with, loaded when first wanted. It lives on the event loop. */
public final class Stocks {
    /** The problems of one game of one study, and the house that knows them. */
    public static final class Stock {
        private final ProblemPool pool;
        private final Consumer<Standing> onVote;
        private HostedGame.House house;

        private Stock(ProblemPool pool, HostedGame.House house, Consumer<Standing> onVote) {
            this.onVote = onVote;
            this.pool = pool;
            this.house = house;
        }

        public ProblemPool pool() {
            return pool;
        }

        public void update(long problemId, Standing standing) {
            pool.update(problemId, standing);
            onVote.accept(standing);
        }

        public HostedGame.House house() {
            return house;
        }
    }

    private record Key(long studyId, HostedGame<?> game) {}

    private record Loaded(Map<Long, Standing> standings, HostedGame.House house) {}

    private final Database database;
    private final Workers queries;
    private final LongConsumer onAnswer;
    private final Map<Key, Future<Stock>> stocks = new HashMap<>();

    /** {@code onAnswer} is told the study whenever a vote leaves a problem with an accepted answer. */
    public Stocks(Database database, Workers queries, LongConsumer onAnswer) {
        this.onAnswer = onAnswer;
        this.database = database;
        this.queries = queries;
    }

    public Future<Stock> of(long studyId, HostedGame<?> game) {
        var key = new Key(studyId, game);
        var stock = stocks.get(key);
        if (stock == null || stock.failed()) {
            // Nothing else can see the pool yet, so a large one is filled off the event loop.
            stock = queries.run(() -> {
                var loaded = load(key);
                var pool = new ProblemPool(game.game().flow().problemSelection());
                pool.add(loaded.standings());
                return new Stock(pool, loaded.house(), standing -> {
                    if (standing.support() >= game.game().extraction().threshold()) {
                        onAnswer.accept(studyId);
                    }
                });
            });
            stocks.put(key, stock);
        }
        return stock;
    }

    /** Takes in the problems that an import has added. */
    public Future<?> refresh(long studyId) {
        return Future.all(stocks.keySet().stream().filter(key -> key.studyId() == studyId).toList().stream()
                .map(key -> of(studyId, key.game())
                        .compose(stock -> queries.run(() -> load(key)).onSuccess(loaded -> {
                            stock.pool.add(loaded.standings());
                            stock.house = loaded.house();
                        })))
                .toList());
    }

    private Loaded load(Key key) {
        String game = key.game().name();
        return database.read(handle -> new Loaded(
                Problems.standings(handle, key.studyId(), game),
                key.game().house(() -> Problems.contents(handle, key.studyId(), game))));
    }
}
