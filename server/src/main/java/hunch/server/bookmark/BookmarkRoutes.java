package hunch.server.bookmark;

import hunch.analytics.text.Offence;
import hunch.server.bookmarkfile.Bookmark;
import hunch.server.bookmarkfile.BookmarkFile;
import hunch.server.bookmarkfile.NetscapeHtml;
import hunch.server.input.TextFile;
import hunch.server.intake.Uploads;
import hunch.server.platform.Clock;
import hunch.server.platform.Ids;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.player.Player;
import hunch.server.player.PlayerWork;
import hunch.server.web.Endpoint;
import hunch.server.web.Endpoints;
import hunch.server.web.Param;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The HTTP API of a player's own bookmarks. Whatever needs the community runs on {@code curators}. */
public record BookmarkRoutes(
        PlayerWork queries, PlayerWork curators, Commons commons, Uploads uploads, Offence offence, Clock clock) {
    private static final Param<String> SEARCH =
            Param.text("search", "Words that must all be in the address, title, note or tags");
    private static final Param<Library.Sorting> ORDER =
            Param.choice("order", "interest by default", Library.Sorting.class);
    private static final Param<Integer> PAGE = Param.number("page", "From 1", 100_000);

    /** It is private unless it says {@code shared}. */
    public record NewBookmark(
            String address,
            Optional<String> title,
            Optional<String> note,
            Optional<List<String>> tags,
            Optional<Boolean> shared) {}

    /** What it leaves out stays as it was. */
    public record BookmarkEdit(
            Optional<String> title, Optional<String> note, Optional<List<String>> tags, Optional<Boolean> shared) {}

    /** Of a file's pages, how many were {@code added} as new, and how many of those are {@code shared}. */
    public record Imported(int pages, int added, int shared) {}

    public void mount(Endpoints api) {
        api.get("/me/bookmarks", "Your bookmarks, " + Library.PER_PAGE + " at a time")
                .openTo(Endpoint.Caller.PLAYER)
                .query(SEARCH, ORDER, PAGE)
                .json(
                        Library.class,
                        curators.reading((handle, player, request) -> Library.of(
                                Bookmarks.of(handle, player.id()),
                                commons.current(handle).subjectiveTags(),
                                SEARCH.in(request).orElse(""),
                                ORDER.in(request).orElse(Library.Sorting.INTEREST),
                                PAGE.in(request).orElse(1))));
        api.post("/me/bookmarks", "Saves a page, or adds to your bookmark of it")
                .openTo(Endpoint.Caller.PLAYER)
                .body(NewBookmark.class)
                .done(queries.writing(this::add)::apply);
        api.patch("/me/bookmarks/:id", "Changes a bookmark")
                .openTo(Endpoint.Caller.PLAYER)
                .body(BookmarkEdit.class)
                .done(queries.writing(this::edit)::apply);
        api.delete("/me/bookmarks/:id", "Deletes a bookmark")
                .openTo(Endpoint.Caller.PLAYER)
                .done(queries.writing((handle, player, request) -> {
                    Bookmarks.replace(handle, player.id(), List.of(named(handle, player, request)), List.of());
                    return true;
                })::apply);
        api.put("/me/bookmark-file", "Imports a browser's, Pinboard's or Delicious's file, all or none")
                .openTo(Endpoint.Caller.PLAYER)
                .query(Uploads.FILE)
                .body(byte[].class)
                .json(
                        Imported.class,
                        request -> uploads.borrow(
                                request,
                                queries.player(request).map(Player::id),
                                file -> curators.writing((handle, player, _) -> importAll(handle, player, file))
                                        .apply(request)));
        api.get("/me/bookmark-file", "Your bookmarks as a browser's HTML file")
                .openTo(Endpoint.Caller.PLAYER)
                .file(request -> curators.reading(
                                (handle, player, _) -> NetscapeHtml.write(Bookmarks.of(handle, player.id())))
                        .apply(request)
                        .compose(html -> Replies.attachment(
                                        request.response(), "bookmarks.html", "text/html; charset=utf-8")
                                .end(html)));
    }

    private boolean add(Handle handle, Player player, RoutingContext request) {
        var wanted = Replies.body(request, NewBookmark.class);
        var fresh = Bookmark.of(
                wanted.address(),
                wanted.title().orElse(""),
                wanted.note().orElse(""),
                wanted.tags().orElse(List.of()),
                wanted.shared(),
                clock.instant().toEpochMilli());
        Shelves.lock(handle, player.id());
        var old = Bookmarks.find(handle, player.id(), Bookmarks.pageOf(fresh));
        return put(handle, player, old, old.map(fresh::mergedWith).orElse(fresh).sharedIf(fresh.isShared()));
    }

    private boolean edit(Handle handle, Player player, RoutingContext request) {
        var edit = Replies.body(request, BookmarkEdit.class);
        var kept = named(handle, player, request);
        return put(
                handle,
                player,
                Optional.of(kept),
                Bookmark.of(
                        kept.address(),
                        edit.title().orElse(kept.title()),
                        edit.note().orElse(kept.note()),
                        edit.tags().orElse(kept.tags()),
                        edit.shared().or(kept::shared),
                        kept.savedAt()));
    }

    private boolean put(Handle handle, Player player, Optional<Bookmark> old, Bookmark bookmark) {
        if (bookmark.isShared() && !bookmark.isFitToShare(offence)) {
            throw new Rejection(
                    400,
                    "not-shareable",
                    "Only a web address with no password in it, and words fit for anyone, can be shared. Keep this one private.");
        }
        Bookmarks.replace(handle, player.id(), old.stream().toList(), List.of(bookmark));
        return true;
    }

    /** A file that does not say that a page is shared never adds to what others see of it. */
    private Imported importAll(Handle handle, Player player, TextFile file) {
        var pages = BookmarkFile.read(file);
        Shelves.lock(handle, player.id());
        var kept = Bookmarks.of(handle, player.id()).stream()
                .collect(Collectors.toMap(Bookmark::address, bookmark -> bookmark));
        var merged = pages.stream()
                .map(page -> {
                    var old = Optional.ofNullable(kept.get(page.address()));
                    var all = old.map(bookmark -> bookmark.mergedWith(page)).orElse(page);
                    boolean unchanged = old.filter(all::equals).isPresent();
                    boolean shared =
                            all.isShared() && (unchanged || page.shared().isPresent()) && all.isFitToShare(offence);
                    return new Bookmark(
                            all.address(),
                            all.title(),
                            all.note(),
                            all.tags(),
                            Optional.of(shared),
                            all.savedAt() > 0 ? all.savedAt() : clock.instant().toEpochMilli());
                })
                .toList();
        var changed = merged.stream()
                .filter(bookmark -> !bookmark.equals(kept.get(bookmark.address())))
                .toList();
        Bookmarks.replace(
                handle,
                player.id(),
                changed.stream()
                        .flatMap(bookmark -> Stream.ofNullable(kept.get(bookmark.address())))
                        .toList(),
                changed);
        var added = merged.stream()
                .filter(bookmark -> !kept.containsKey(bookmark.address()))
                .toList();
        return new Imported(pages.size(), added.size(), (int)
                added.stream().filter(bookmark -> bookmark.isShared()).count());
    }

    private static Bookmark named(Handle handle, Player player, RoutingContext request) {
        Shelves.lock(handle, player.id());
        return Ids.parse(request.pathParam("id"))
                .flatMap(page -> Bookmarks.find(handle, player.id(), page))
                .orElseThrow(() -> new Rejection(404, "no-such-bookmark", "You have no such bookmark."));
    }
}
