package hunch.server;

import hunch.analytics.English;
import hunch.analytics.learned.Model;
import hunch.server.cluster.Cluster;
import hunch.server.cluster.Nodes;
import hunch.server.cluster.Relay;
import hunch.server.curation.Cards;
import hunch.server.curation.ClassLists;
import hunch.server.game.Games;
import hunch.server.game.HostedBuyOrNot;
import hunch.server.game.HostedFeatureGuess;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.game.HostedTagTwins;
import hunch.server.intake.Importer;
import hunch.server.intent.IntentLoop;
import hunch.server.intent.Posts;
import hunch.server.lobby.Lobby;
import hunch.server.match.Matches;
import hunch.server.mining.MinedRows;
import hunch.server.mining.Miners;
import hunch.server.mining.Mining;
import hunch.server.platform.Clock;
import hunch.server.platform.Errands;
import hunch.server.platform.Ids;
import hunch.server.platform.Workers;
import hunch.server.player.NameCheck;
import hunch.server.player.Presences;
import hunch.server.player.Reception;
import hunch.server.problem.Stocks;
import hunch.server.quality.Refereeing;
import hunch.server.room.Rooms;
import hunch.server.socket.Switchboard;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The games, their analytics and live play, wired by constructors. */
final class Features {
    private static final long SWEEP_MILLIS = 600_000;

    final Matches.Stores stores;
    final English english;
    final Errands errands;
    final Clock clock;
    final Games games;
    final Miners miners;
    final Mining mining;
    final IntentLoop intent;
    final Stocks stocks;
    final Refereeing refereeing;
    final Cards cards;
    final Importer importer;
    final NameCheck names;
    final Presences presences;
    final Rooms rooms;

    private final Matches matches;
    private Optional<Cluster> cluster = Optional.empty();

    Features(
            Matches.Stores stores,
            English english,
            Optional<Model> model,
            Errands errands,
            Vertx vertx,
            Clock clock,
            Keeper keeper) {
        this.stores = stores;
        this.english = english;
        this.errands = errands;
        this.clock = clock;
        var database = stores.database();
        var featureGuess = new HostedFeatureGuess(english.wordNet());
        miners = new Miners(() -> model.orElseGet(Model::builtIn), english.wordNet(), featureGuess.game(), errands);
        intent = keeper.keep(new IntentLoop(database, english, clock));
        games = new Games(
                new HostedOpinionMatch(english, miners::house),
                featureGuess,
                new HostedBuyOrNot(english, intent::modelOf),
                new HostedTagTwins(featureGuess.vocabulary(), english.wordNet()));
        stocks = new Stocks(
                database,
                stores.queries(),
                (handle, study) -> Studies.withId(handle, study).kind() == Study.Material.POSTS
                        ? Posts.doubts(handle, study)
                        : MinedRows.doubts(handle, study));
        BiConsumer<Long, Map<Long, Double>> onDoubts =
                (study, doubts) -> vertx.runOnContext(_ -> stocks.doubt(study, doubts));
        intent.listen(onDoubts);
        mining = keeper.keep(new Mining(database, miners, clock, onDoubts));
        refereeing = new Refereeing(
                database, keeper.keep(new Workers("referee", 1, 1_000)), stores.writer(), games, stocks, clock);
        cards = new Cards(english, featureGuess);
        importer = new Importer(database, english, cards);
        names = new NameCheck(featureGuess.vocabulary());

        matches = new Matches(stores, games, stocks, clock);
        rooms = new Rooms(
                matches,
                stores,
                games,
                stocks,
                names,
                new ClassLists(cards),
                keeper.keep(new Workers("word-list", 1, 50)),
                this::adopt,
                clock);
        presences = new Presences(errands, rooms::forget);
        stocks.listen(this::noteVote);
    }

    /** A server that is alone takes up every study now. A node takes up each when someone first wants it. Call it on the event loop. */
    Future<Reception> startPlay(Optional<Cluster> joined) {
        cluster = joined;
        var here = new Switchboard(presences, new Lobby(stores, games, matches, clock), rooms);
        if (joined.isPresent()) {
            // At any moment it may have to take up matches that are under way.
            mining.warmUp();
            var relay = new Relay(joined.get(), here, presences, rooms, stores);
            clock.after(SWEEP_MILLIS, () -> sweep(joined.get()));
            return joined.get().serve(study -> resume(List.of(study))).map(relay);
        }
        return stores.writer()
                .write(handle -> {
                    Studies.deleteClassesWithNoRoom(handle, Long.MAX_VALUE);
                    return Studies.ids(handle);
                })
                .compose(studies -> resume(studies).map(here));
    }

    /** Has the study's new rows read in the background. */
    void analyse(long studyId) {
        mining.mine(studyId);
        intent.score(studyId);
    }

    /** A room that nobody returns to must still be taken up, or it would never close. */
    private void sweep(Cluster joined) {
        long since = Ids.firstAt(System.currentTimeMillis() - SWEEP_MILLIS);
        stores.writer()
                .write(handle -> {
                    Studies.deleteClassesWithNoRoom(handle, since);
                    return Nodes.ownerlessWithRooms(handle);
                })
                .onSuccess(studies -> studies.forEach(joined::ownerOf));
        clock.after(SWEEP_MILLIS, () -> sweep(joined));
    }

    private Future<?> resume(List<Long> studies) {
        return matches.resume(studies, presences)
                .compose(interrupted ->
                        rooms.resume(studies, interrupted, presences).mapEmpty())
                .onSuccess(_ -> studies.forEach(this::analyse));
    }

    private Future<?> adopt(long studyId, long hostId) {
        return cluster.<Future<?>>map(joined -> joined.adopt(studyId, hostId)).orElse(Future.succeededFuture());
    }

    private void noteVote(long studyId, boolean hasAnAnswer) {
        refereeing.noteVote(studyId);
        if (hasAnAnswer) {
            mining.noteAnswer(studyId);
            intent.noteAnswer(studyId);
        }
    }
}
