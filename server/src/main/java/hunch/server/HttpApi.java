package hunch.server;

import hunch.analytics.text.Offence;
import hunch.server.account.AccountRoutes;
import hunch.server.account.Accounts;
import hunch.server.account.Credentials;
import hunch.server.account.Guard;
import hunch.server.bookmark.BookmarkRoutes;
import hunch.server.bookmark.Commons;
import hunch.server.bookmark.DiscoveryRoutes;
import hunch.server.challenge.ChallengeRoutes;
import hunch.server.challenge.CompetitionRoutes;
import hunch.server.challenge.Withdrawals;
import hunch.server.curation.CurationRoutes;
import hunch.server.harvest.HarvestRoutes;
import hunch.server.insight.InsightRoutes;
import hunch.server.insight.MinedExport;
import hunch.server.insight.StudyInsights;
import hunch.server.intake.IntakeRoutes;
import hunch.server.intake.Uploads;
import hunch.server.intent.IntentRoutes;
import hunch.server.moderation.ModerationRoutes;
import hunch.server.operations.Audit;
import hunch.server.operations.OperationsRoutes;
import hunch.server.operations.Probes;
import hunch.server.platform.Workers;
import hunch.server.player.PlayerWork;
import hunch.server.privacy.PlayerRoutes;
import hunch.server.profile.ProfileRoutes;
import hunch.server.quality.QualityRoutes;
import hunch.server.room.RoomRoutes;
import hunch.server.socket.Capacity;
import hunch.server.study.StudyRoutes;
import hunch.server.study.StudyWork;
import hunch.server.web.Assets;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;

/** Mounts every feature's routes, each on the workers that suit it. */
record HttpApi(Features features, Keeper keeper) {
    List<Endpoint> mount(Router router, Capacity capacity, Path scratch) throws IOException {
        var stores = features.stores;
        var credentials = new Credentials(stores.database());
        var guard = new Guard(credentials, stores.queries());
        var api = new Endpoints(router, guard, new Audit(stores.writer())::watch);
        var uploads = new Uploads(scratch, features.clock);
        var analysts = workers("analyst", 2, 50);
        var onEdit = features.errands.atOwner("edit", this::edited);
        new Assets().mount(router);
        new Probes(guard, stores.meters(), stores.writer(), capacity).mount(router);
        new OperationsRoutes(stores.database(), analysts, workers("backup", 1, 1), scratch).mount(api);
        new AccountRoutes(new Accounts(stores.database()), credentials, stores.queries(), workers("password", 1, 50))
                .mount(api);
        mountForResearchers(api, new StudyWork(stores.database(), analysts), uploads, onEdit);
        mountForPlayers(api, uploads, onEdit);
        return api.all();
    }

    private void mountForResearchers(
            Endpoints api, StudyWork analysts, Uploads uploads, LongFunction<Future<?>> onEdit) {
        var games = features.games;
        var english = features.english;
        var errands = features.errands;
        var queries = new StudyWork(analysts.database(), features.stores.queries());
        var review = errands.atOwner("review", features.refereeing::review);
        var catchUp = errands.atOwner("catch-up", features.refereeing::catchUp);
        var onRows = errands.atOwner("rows", study -> {
            features.analyse(study);
            return edited(study);
        });
        new StudyRoutes(queries, games, review).mount(api);
        new IntakeRoutes(uploads, analysts.workers(), workers("import", 1, 20), features.importer, onRows).mount(api);
        new CurationRoutes(analysts, games, features.cards, onEdit).mount(api);
        new QualityRoutes(analysts, catchUp, english).mount(api);
        new HarvestRoutes(
                        new StudyWork(analysts.database(), workers("harvest", 2, 200)),
                        catchUp,
                        games,
                        english,
                        (handle, study) -> new MinedExport(study, features.miners.fresh(handle, study.id())))
                .mount(api);
        new InsightRoutes(
                        queries,
                        analysts,
                        new StudyInsights(english, features.miners, features.mining),
                        features.miners,
                        features.mining,
                        errands)
                .mount(api);
        new ModerationRoutes(
                        analysts,
                        features.presences,
                        (handle, study) -> Withdrawals.apply(
                                handle, study, games.featureGuess().game()),
                        review)
                .mount(api);
        new IntentRoutes(analysts, features.intent, catchUp, onEdit, errands).mount(api);
        new CompetitionRoutes(queries, features.clock).mount(api);
    }

    private void mountForPlayers(Endpoints api, Uploads uploads, LongFunction<Future<?>> onEdit) {
        var games = features.games;
        var clock = features.clock;
        var database = features.stores.database();
        var players = new PlayerWork(database, features.stores.queries());
        var archivists = new PlayerWork(database, workers("archivist", 1, 200));
        var curators = new PlayerWork(database, workers("curator", 2, 200));
        var commons = new Commons(games.tagTwins().game(), features.english.wordNet(), clock);
        new PlayerRoutes(players, archivists, games, clock, features.presences, onEdit).mount(api);
        new ProfileRoutes(players, archivists, games, features.names, clock).mount(api);
        new ChallengeRoutes(players, features.stores.writer(), games.featureGuess(), clock).mount(api);
        new BookmarkRoutes(players, curators, commons, uploads, new Offence(), clock).mount(api);
        new DiscoveryRoutes(players, curators, commons).mount(api);
        new RoomRoutes(features.rooms, players, games, features.errands).mount(api);
    }

    private Future<?> edited(long studyId) {
        features.refereeing.noteVote(studyId);
        return features.stocks.refresh(studyId);
    }

    private Workers workers(String name, int threads, int mostWaiting) {
        return keeper.keep(new Workers(name, threads, mostWaiting));
    }
}
