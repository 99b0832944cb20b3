package hunch.server.match;

import hunch.engine.match.Progress;
import hunch.engine.model.Occupant;
import hunch.server.game.Games;
import hunch.server.platform.Clock;
import hunch.server.platform.Ids;
import hunch.server.platform.Meters;
import hunch.server.platform.Workers;
import hunch.server.player.Player;
import hunch.server.player.Players;
import hunch.server.player.Presences;
import hunch.server.problem.Asked;
import hunch.server.problem.Stocks;
import hunch.server.storage.Database;
import hunch.server.storage.GroupWriter;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import io.vertx.core.Future;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Opens new matches, and again those that a stop interrupted. It lives on the event loop. */
public final class Matches {
    /** The ways to the database. */
    public record Stores(Database database, Workers queries, GroupWriter writer, Meters meters) {
        public <T> Future<T> read(Function<Handle, T> query) {
            return queries.run(() -> database.read(query));
        }
    }

    /** A match of a room that a stop interrupted. The room goes on with it, or else it is given up. */
    public final class Interrupted {
        private final MatchRow row;

        private Interrupted(MatchRow row) {
            this.row = row;
        }

        public long id() {
            return row.id();
        }

        public boolean seats(long playerId) {
            return row.progress().seatOf(playerId).isPresent();
        }

        public LiveMatch<?> goOn(Venue<?> venue, List<Entrant> entrants) {
            return start(row, venue, entrants);
        }

        public void giveUp() {
            stores.writer().write(handle -> row.save(handle, true));
        }
    }

    private final Stores stores;
    private final Games games;
    private final Stocks stocks;
    private final Clock clock;
    private final Random seeds = new SecureRandom();

    public Matches(Stores stores, Games games, Stocks stocks, Clock clock) {
        this.stores = stores;
        this.games = games;
        this.stocks = stocks;
        this.clock = clock;
    }

    public Future<Venue<?>> venue(Study study, String game) {
        var hosted = games.named(game);
        return stocks.of(study.id(), hosted).map(stock -> Venue.of(study, hosted, stock));
    }

    /** A stand-in partners someone who is alone. */
    public LiveMatch<?> open(Venue<?> venue, List<Entrant> entrants) {
        var occupants = new ArrayList<>(entrants.stream()
                .map(entrant -> Occupant.live(entrant.playerId()))
                .toList());
        if (occupants.size() == 1) {
            // In the first seat, so that the player guesses first and learns by example how to hint.
            occupants.addFirst(Occupant.HOUSE);
        }
        return start(
                new MatchRow(
                        Ids.next(),
                        venue.study().id(),
                        venue.game().name(),
                        venue.room().isPresent(),
                        0,
                        Progress.start(seeds.nextLong(), occupants),
                        List.of(),
                        List.of()),
                venue,
                entrants);
    }

    /**
     * Keeps the seats of these studies' unfinished matches for its players, as if their connections had just dropped. Those of rooms
     * are given back.
     */
    public Future<List<Interrupted>> resume(List<Long> studies, Presences presences) {
        return stores.writer()
                .write(handle -> MatchRow.takeOver(handle, studies))
                .compose(rows -> {
                    Future<?> reopened = Future.succeededFuture();
                    for (var row : rows) {
                        reopened = row.inRoom()
                                ? reopened
                                : reopened.compose(_ -> clock.retrying(() -> reopen(row, presences)));
                    }
                    return reopened.map(rows.stream()
                            .filter(MatchRow::inRoom)
                            .map(Interrupted::new)
                            .toList());
                });
    }

    private Future<LiveMatch<?>> reopen(MatchRow row, Presences presences) {
        return stores.read(handle -> Studies.withId(handle, row.studyId()))
                .compose(study -> venue(study, row.game()))
                .compose(venue -> stores.read(handle -> playersOf(handle, row))
                        .map(players -> start(
                                row,
                                venue,
                                players.entrySet().stream()
                                        .map(player ->
                                                Entrant.stranger(presences.of(player.getKey()), player.getValue()))
                                        // Someone who already has a seat left this match for a newer one.
                                        .filter(entrant ->
                                                entrant.presence().place().isEmpty())
                                        .toList())));
    }

    private LiveMatch<?> start(MatchRow row, Venue<?> venue, List<Entrant> entrants) {
        var match = new LiveMatch<>(row, venue, stores, clock);
        match.admit(entrants);
        return match;
    }

    /** Each with what they have been asked. */
    private static Map<Player, Set<Long>> playersOf(Handle handle, MatchRow row) {
        return row.progress().seats().stream()
                .map(Progress.Seat::occupant)
                .filter(Occupant::isLive)
                .flatMap(occupant -> Players.withId(handle, occupant.person()).stream())
                .collect(Collectors.toMap(player -> player, player -> Asked.of(handle, player.id(), row.studyId())));
    }
}
