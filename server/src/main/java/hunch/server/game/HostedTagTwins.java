package hunch.server.game;

import hunch.analytics.text.WordNet;
import hunch.engine.extraction.Tally;
import hunch.engine.match.View;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.tagtwins.TagTwins;
import hunch.engine.typing.Vocabulary;
import hunch.server.platform.Json;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** TagTwins on a study's pages. */
public record HostedTagTwins(Game<String> game, WordNet wordNet) implements HostedGame<String> {
    public HostedTagTwins(Vocabulary vocabulary, WordNet wordNet) {
        this(TagTwins.game(vocabulary), wordNet);
    }

    /** The seat's own tags, or the others'. */
    public static List<String> tagsIn(View view, boolean own) {
        return view.moves().stream()
                .filter(move -> move.action().equals(TagTwins.TAG.name()) && (move.seat() == view.you()) == own)
                .flatMap(move -> move.value().stream())
                .map(String::valueOf)
                .toList();
    }

    @Override
    public Data data(Handle handle, long studyId, String content, Tally<String> earlier) {
        var page = Json.read(content, WebPage.class);
        var played =
                earlier.counts().stream().filter(count -> count.support() > 0).map(Tally.Count::answer);
        return Data.of(MediaType.TEXT)
                .with(TagTwins.TITLE, page.title())
                .with(TagTwins.DESCRIPTION, page.description())
                .with(
                        TagTwins.KNOWN,
                        Stream.concat(page.tags().stream(), played).toList());
    }

    @Override
    public String text(String content) {
        return Json.read(content, WebPage.class).title();
    }

    @Override
    public House house(Supplier<List<String>> contents) {
        return (pages, random) -> new TagTwinsHouse(game, wordNet, pages, random);
    }
}
