package hunch.server.game;

import hunch.analytics.English;
import hunch.analytics.intent.Post;
import hunch.analytics.text.Range;
import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.buyornot.Call;
import hunch.engine.extraction.Tally;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.opinionmatch.Span;
import hunch.server.interchange.Offsets;
import hunch.server.platform.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jdbi.v3.core.Handle;

/** BuyOrNot on a study's posts. The house calls a post as the study's model does. */
public record HostedBuyOrNot(English english, LongFunction<ToDoubleFunction<Post>> models) implements HostedGame<Call> {
    @Override
    public Game<Call> game() {
        return BuyOrNot.GAME;
    }

    @Override
    public Data data(Handle handle, long studyId, String content, Tally<Call> earlier) {
        String text = text(content);
        var tokens = HostedOpinionMatch.tokens(english, text);
        var post = new Post(english, text);
        Function<Range, Optional<Span>> tappable =
                range -> Offsets.span(range, text).widenedTo(tokens);
        var modelled = models.apply(studyId).applyAsDouble(post) < 0.5
                ? Call.bare(false)
                : new Call(
                        true,
                        post.wish().action().flatMap(tappable),
                        post.wish().thing().flatMap(tappable));
        return Data.of(MediaType.TEXT)
                .with(BuyOrNot.TEXT, text)
                .with(BuyOrNot.TOKENS, tokens)
                .with(BuyOrNot.MODELLED, modelled);
    }

    @Override
    public String text(String content) {
        return Json.read(content, Passage.class).text();
    }

    @Override
    public House house(Supplier<List<String>> contents) {
        return (problems, random) -> StandIn.reading(
                problems.getFirst().get(BuyOrNot.TOKENS).size(),
                random,
                new StandIn.Play(BuyOrNot.VOTE, problems.getFirst().get(BuyOrNot.MODELLED)));
    }
}
