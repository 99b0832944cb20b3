package hunch.server.bookmark;

import hunch.analytics.recommendation.Shelf;
import hunch.server.bookmarkfile.Bookmark;
import hunch.server.platform.Ids;
import hunch.server.platform.Replies;
import hunch.server.player.PlayerWork;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The HTTP API of what a player sees of other people's bookmarks: recommendations, and those who share. */
public record DiscoveryRoutes(PlayerWork queries, PlayerWork curators, Commons commons) {
    private static final int TOP = 20;
    private static final int MOST_SHOWN = 100;
    private static final Param<String> SEARCH = Param.text("search", "A part of their name");

    /** Its address is always a web address. */
    public record Suggestion(String address, String title, String reason) {}

    public record SharedPage(String address, String title, List<String> tags) {}

    public record Dismissal(String address) {}

    public void mount(Endpoints api) {
        api.get("/me/recommendations", "Pages for you, best first")
                .openTo(Endpoint.Caller.PLAYER)
                .list(Suggestion.class, curators.reading((handle, player, _) -> suggestions(handle, player.id())));
        api.post("/me/dismissals", "Keeps a page out of your recommendations")
                .openTo(Endpoint.Caller.PLAYER)
                .body(Dismissal.class)
                .done(queries.writing((handle, player, request) -> {
                    Shelves.dismiss(
                            handle,
                            player.id(),
                            Bookmark.of(
                                            Replies.body(request, Dismissal.class)
                                                    .address(),
                                            "",
                                            "",
                                            List.of(),
                                            Optional.empty(),
                                            0)
                                    .address());
                    return true;
                })::apply);
        api.get("/me/people", "Those whom you follow, and those who share most")
                .openTo(Endpoint.Caller.PLAYER)
                .query(SEARCH)
                .list(
                        Shelves.Sharer.class,
                        queries.reading((handle, player, request) -> Shelves.sharers(
                                handle,
                                player.id(),
                                SEARCH.in(request).orElse("").replace("\0", "").strip())));
        api.get("/me/people/:id/bookmarks", "The newest " + MOST_SHOWN + " that someone shares")
                .openTo(Endpoint.Caller.PLAYER)
                .list(
                        SharedPage.class,
                        curators.reading((handle, _, request) ->
                                Bookmarks.sharedBy(handle, Shelves.withPublicId(handle, request.pathParam("id")))
                                        .stream()
                                        .limit(MOST_SHOWN)
                                        .map(save -> new SharedPage(save.item(), save.title(), save.tags()))
                                        .toList()));
        api.post("/me/follows/:id", "Follows someone")
                .openTo(Endpoint.Caller.PLAYER)
                .done(following(true));
        api.delete("/me/follows/:id", "Stops following someone")
                .openTo(Endpoint.Caller.PLAYER)
                .done(following(false));
    }

    private Function<RoutingContext, Future<?>> following(boolean follows) {
        return queries.writing((handle, player, request) -> {
            Shelves.follow(handle, player.id(), Shelves.withPublicId(handle, request.pathParam("id")), follows);
            return true;
        })::apply;
    }

    private List<Suggestion> suggestions(Handle handle, long playerId) {
        var recommender = commons.current(handle);
        var shelf = new Shelf(
                Ids.text(playerId),
                Bookmarks.of(handle, playerId).stream().map(Bookmark::asSave).toList(),
                Shelves.followedBy(handle, playerId).stream().map(Ids::text).collect(Collectors.toSet()),
                Shelves.dismissedBy(handle, playerId));
        return recommender.forOne(shelf, TOP).stream()
                .map(offer ->
                        new Suggestion(offer.item(), recommender.community().titleOf(offer.item()), offer.reason()))
                .toList();
    }
}
