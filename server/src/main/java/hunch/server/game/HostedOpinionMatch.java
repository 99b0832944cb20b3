package hunch.server.game;

import hunch.analytics.English;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.text.Range;
import hunch.engine.extraction.Tally;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.interchange.Offsets;
import hunch.server.platform.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** OpinionMatch on a study's passages. The house reads a passage as the miner does. */
public final class HostedOpinionMatch implements HostedGame<Opinion> {

    /** Gives the miner that a study has now. */
    public interface Miners {
        Function<String, List<Judgement>> of(Handle handle, long studyId);
    }

    private final English english;
    private final Miners miners;

    public HostedOpinionMatch(English english, Miners miners) {
        this.english = english;
        this.miners = miners;
    }

    @Override
    public Game<Opinion> game() {
        return OpinionMatch.GAME;
    }

    @Override
    public Data data(Handle handle, long studyId, String content, Tally<Opinion> earlier) {
        return analyse(english, miners.of(handle, studyId), Json.read(content, Passage.class))
                .with(OpinionMatch.EARLIER, earlier);
    }

    @Override
    public String text(String content) {
        return Json.read(content, Passage.class).text();
    }

    @Override
    public House house(Supplier<List<String>> contents) {
        return (problems, random) -> StandIn.reading(
                problems.getFirst().get(OpinionMatch.TOKENS).size(),
                random,
                new StandIn.Play(OpinionMatch.LOCK, problems.getFirst().get(OpinionMatch.MINED)));
    }

    /** A passage with its tokens and the miner's reading, cut down to what the rules allow a player. */
    public static Data analyse(English english, Function<String, List<Judgement>> miner, Passage passage) {
        String text = passage.text();
        var tokens = tokens(english, text);
        Function<Range, Optional<Span>> tappable =
                range -> Offsets.span(range, text).widenedTo(tokens);
        var mined = miner.apply(text).stream()
                .map(opinion -> new Opinion(
                        opinion.feature().flatMap(tappable),
                        opinion.words().stream()
                                .flatMap(tappable.andThen(Optional::stream))
                                .toList(),
                        Opinion.Polarity.valueOf(opinion.polarity().name())))
                .toList();
        var data = Data.of(MediaType.TEXT)
                .with(OpinionMatch.TEXT, text)
                .with(OpinionMatch.BEFORE, passage.before())
                .with(OpinionMatch.TOKENS, tokens);
        return data.with(
                OpinionMatch.MINED, new Reading(OpinionMatch.GAME.domain().allowed(data, mined)));
    }

    /** What can be tapped. */
    public static List<Span> tokens(English english, String text) {
        return english.splitter().split(text).stream()
                .flatMap(sentence -> english.tagger().tokenize(sentence.in(text)).stream()
                        .map(token -> Offsets.span(token.shiftedBy(sentence.start()), text)))
                .toList();
    }
}
