package hunch.server.room;

import hunch.engine.match.Progress;
import hunch.engine.model.Occupant;
import hunch.server.game.Games;
import hunch.server.platform.Clock;
import hunch.server.platform.Ids;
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
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** Opens rooms for new matches, and again for those that a stop interrupted. It lives on the event loop. */
public final class Rooms {
    /** The ways to the database. */
    public record Stores(Database database, Workers queries, GroupWriter writer) {}

    private record Returning(int seat, Player player, Set<Long> asked) {}

    private record Interrupted(MatchRow row, Study study, List<Returning> players) {}

    private final Stores stores;
    private final Clock clock;
    private final Random seeds = new SecureRandom();

    public Rooms(Stores stores, Clock clock) {
        this.stores = stores;
        this.clock = clock;
    }

    /** Stand-ins take the seats that are left. */
    public void open(Venue<?> venue, List<Entrant> entrants) {
        var occupants = new ArrayList<>(Collections.nCopies(venue.game().flow().seats(), Occupant.HOUSE));
        Map<Integer, Entrant> seated = new HashMap<>();
        // From the last seat, so that someone alone guesses first and learns by example how to hint.
        int seat = occupants.size();
        for (var entrant : entrants) {
            occupants.set(--seat, Occupant.live(entrant.presence().player().id()));
            seated.put(seat, entrant);
        }
        var row = new MatchRow(
                Ids.next(),
                venue.study().id(),
                venue.game().name(),
                0,
                Progress.start(seeds.nextLong(), occupants),
                List.of());
        new Room<>(row, venue, stores, clock).start(seated);
    }

    /** Keeps the seats of every unfinished match for its players, as if their connections had just dropped. */
    public Future<?> resume(Games games, Stocks stocks, Presences presences) {
        return stores.writer()
                .write(handle -> MatchRow.takeOver(handle).stream()
                        .map(row -> interrupted(handle, row))
                        .toList())
                .compose(matches -> {
                    var loading = matches.stream()
                            .map(match -> stocks.of(
                                    match.study().id(), games.named(match.row().game())))
                            .toList();
                    return Future.all(loading).map(_ -> {
                        for (int i = 0; i < matches.size(); i++) {
                            var match = matches.get(i);
                            reopen(
                                    match,
                                    new Venue<>(
                                            match.study(),
                                            games.named(match.row().game()),
                                            loading.get(i).result()),
                                    presences);
                        }
                        return matches.size();
                    });
                });
    }

    private void reopen(Interrupted match, Venue<?> venue, Presences presences) {
        Map<Integer, Entrant> seated = new HashMap<>();
        for (var returning : match.players()) {
            var presence = presences.of(returning.player());
            // Someone who already has a seat left this match for a newer one.
            if (presence.place().isEmpty()) {
                seated.put(returning.seat(), new Entrant(presence, returning.asked()));
            }
        }
        new Room<>(match.row(), venue, stores, clock).start(seated);
    }

    private static Interrupted interrupted(Handle handle, MatchRow row) {
        var seats = row.progress().seats();
        var players = IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).occupant().isLive())
                .boxed()
                .flatMap(seat -> Players.withId(
                        handle, seats.get(seat).occupant().person())
                        .map(player -> new Returning(seat, player, Asked.of(handle, player.id(), row.studyId())))
                        .stream())
                .toList();
        return new Interrupted(row, Studies.withId(handle, row.studyId()), players);
    }
}
