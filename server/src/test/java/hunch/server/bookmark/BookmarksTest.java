package hunch.server.bookmark;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.engine.model.Occupant;
import hunch.engine.tagtwins.TagTwins;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BookmarksTest extends ServerTest {
    private static final String PAGES =
            "url,title,description\nhttps://example.org/bread,Slow bread,Keep a starter alive in the kitchen.\n";

    @Test
    void aPrivateBookmarkShapesItsOwnersRecommendationsAndReachesNobodyElse() {
        save(ada, "https://example.org/open", "Open", true);
        save(ada, "https://example.org/hush-page", "Hush title", false, "hush-tag", "chess");
        save(ben, "https://example.org/open", "Hush again", false, "hush-tag");
        var cai = server.newPlayer();
        String id = server.as(cai).get("/me/people").get(0).get("id").asText();
        server.as(cai).json("POST", "/me/follows/" + id, "");
        save(cai, "https://example.org/mine", "Mine", false, "hush-tag");

        assertThat(suggestions(ada).getFirst()).isEqualTo("https://lichess.org/ you have used the tag chess");
        assertThat(suggestions(cai).getFirst()).isEqualTo("https://example.org/open saved by one person you follow");
        assertThat(server.as(cai).get("/me/people"))
                .singleElement()
                .matches(person -> person.get("bookmarks").asInt() == 1);
        assertThat(List.of("/me/recommendations", "/me/people", "/me/people/" + id + "/bookmarks"))
                .allSatisfy(
                        path -> assertThat(server.as(cai).get(path).toString()).doesNotContainIgnoringCase("hush"));
        assertThat(suggestions(server.newPlayer())).contains("https://example.org/open saved by one person");
    }

    @Test
    void whatIsMadePrivateDeletedDismissedOrErasedIsGoneAtOnce() {
        List.of("a", "b", "c", "d").forEach(page -> save(ada, "https://example.org/" + page, page, true));
        Supplier<List<String>> offered = () -> suggestions(ben).stream()
                .filter(line -> line.contains("example.org"))
                .toList();
        assertThat(offered.get()).hasSize(4);

        server.as(ada).json("PATCH", "/me/bookmarks/" + idOf("org/a"), Map.of("shared", false));
        assertThat(offered.get()).hasSize(3);
        server.as(ada).json("DELETE", "/me/bookmarks/" + idOf("org/b"), "");
        server.as(ben).json("POST", "/me/dismissals", Map.of("address", "https://example.org/c"));
        assertThat(offered.get()).singleElement().asString().contains("org/d");
        assertThat(server.as(ada).get("/me").get("bookmarks")).hasSize(3);
        server.as(ada).json("DELETE", "/me", "");
        assertThat(offered.get()).isEmpty();
        assertThat(server.as(ben).get("/me/people")).isEmpty();
    }

    @Test
    void anExportImportsAsTheSameBookmarksAndABadFileAddsNothing() {
        save(
                ada,
                "https://Example.org:443/a?x=1&utm_source=mail&fbclid=2",
                "<b>\"Tom\" & Jerry</b>",
                true,
                "a\"b",
                "two words");
        save(ada, "https://example.org/a?x=1", "", true, "more");
        save(ada, "javascript:alert(1)", "Marklet", false);

        server.as(ben)
                .json(
                        "PUT",
                        "/me/bookmark-file",
                        server.as(ada).send("GET", "/me/bookmark-file", "").body());
        var refused = server.as(ben)
                .send("PUT", "/me/bookmark-file?file=bad.csv", "url,title\nhttps://example.org/z,Z\n,No address\n");

        assertThat(refused.body()).contains("bad.csv, line 3");
        assertThat(server.as(ben).get("/me/bookmarks")).isEqualTo(server.as(ada).get("/me/bookmarks"));
        assertThat(server.as(ben).get("/me/bookmarks").get("page"))
                .extracting(page -> page.get("address").asText() + " " + page.get("link"))
                .containsExactly("https://example.org/a?x=1 true", "javascript:alert(1) false");
        assertThat(List.of("javascript:alert(1)", "https://me:secret@example.org/", "https://example.org/porn"))
                .allSatisfy(address -> assertThat(server.as(ada)
                                .send(
                                        "POST",
                                        "/me/bookmarks",
                                        Map.of("address", address.replace("1", "2"), "shared", true))
                                .body())
                        .contains("not-shareable"));
    }

    @Test
    void aTagFromReplaysIsAcceptedAndEntersTheRecommender() {
        String study = pages("pages.csv", PAGES);
        save(ada, "https://example.org/bread", "Slow bread", true);
        List.of("x", "y").forEach(page -> save(ben, "https://example.org/" + page, page, true));
        var reader = server.newPlayer();
        save(reader, "https://example.org/own", "Own", false, "loaves");
        assertThat(suggestions(reader)).noneMatch(line -> line.contains("loaves"));

        for (int turn = 0; turn < 4; turn++) {
            var player = server.newPlayer();
            server.alone(study, TagTwins.NAME, player);
            assertThat(player.partner().kind()).isEqualTo(turn == 0 ? Occupant.Kind.HOUSE : Occupant.Kind.REPLAY);
            assertThat(player.move("tag", "loaves")).isEqualTo("ack");
            server.advance(5_000);
            assertThat(player.move("call", true)).isEqualTo("ack");
            server.advance(turn == 0 ? 5_000 : 0);
            player.await(View.Stage.REVEALING);
            player.leave();
        }

        assertThat(server.export("pages"))
                .singleElement()
                .matches(line -> line.get("tag").asText().equals("loaves")
                        && line.get("support").asInt() >= 2);
        assertThat(suggestions(reader).getFirst()).isEqualTo("https://example.org/bread you have used the tag loaves");
    }

    @Test
    void aStudyLeavesOutWhatItsFileMarksPrivate() {
        var file = server.file(
                "some.html",
                IntStream.range(0, 12)
                        .mapToObj(n ->
                                "<DT><A HREF=\"https://example.org/%d\" PRIVATE=\"%d\">Page %d</A><DD>About mountains and number%d"
                                        .formatted(n, n % 2, n, n))
                        .collect(Collectors.joining("\n")));

        assertThat(server.run("import", file, "--study", "some", "--kind", "bookmarks", "--rehearsal")
                        .lines()
                        .getFirst()
                        .get("passages")
                        .asInt())
                .isEqualTo(6);
        assertThat(server.run("export", "--study", "some", "--game", "opinion-match")
                        .refusal())
                .contains("does not play");
    }

    private String pages(String name, String content) {
        return server.run("import", server.file(name, content), "--study", "pages", "--kind", "bookmarks")
                .lines()
                .getFirst()
                .get("link")
                .asText()
                .replaceFirst(".*/", "");
    }

    private void save(TestPlayer player, String address, String title, boolean shared, String... tags) {
        server.as(player)
                .json(
                        "POST",
                        "/me/bookmarks",
                        Map.of("address", address, "title", title, "shared", shared, "tags", tags));
    }

    private String idOf(String search) {
        return server.as(ada)
                .get("/me/bookmarks?search=" + search)
                .at("/page/0/id")
                .asText();
    }

    private List<String> suggestions(TestPlayer player) {
        return server.as(player)
                .get("/me/recommendations")
                .valueStream()
                .map(each ->
                        each.get("address").asText() + " " + each.get("reason").asText())
                .toList();
    }
}
