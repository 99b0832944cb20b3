package hunch.server.game;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import hunch.analytics.English;
import hunch.analytics.text.Range;
import hunch.engine.extraction.Tally;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** OpinionMatch on a study's passages. The house reads a passage as the miner does. */
public final class HostedOpinionMatch implements HostedGame<Opinion> {
    private static final int READING_MILLIS_PER_TOKEN = 150;

    private final English english;
    private final LoadingCache<String, Data> analysed =
            Caffeine.newBuilder().maximumSize(5_000).build(content -> analyse(Json.read(content, Passage.class)));

    public HostedOpinionMatch(English english) {
        this.english = english;
    }

    @Override
    public Game<Opinion> game() {
        return OpinionMatch.GAME;
    }

    @Override
    public Data data(String content, Tally<Opinion> earlier) {
        return analysed.get(content).with(OpinionMatch.EARLIER, earlier);
    }

    @Override
    public String text(String content) {
        return Json.read(content, Passage.class).text();
    }

    @Override
    public House house(Supplier<List<String>> contents) {
        return (problems, random) -> {
            var passage = problems.get(0);
            long pause = 1_500
                    + random.nextInt(1_500)
                    + (long) READING_MILLIS_PER_TOKEN
                            * passage.get(OpinionMatch.TOKENS).size();
            return new StandIn.Script(List.of(new StandIn.Script.Line(
                    pause, new StandIn.Play(OpinionMatch.LOCK, passage.get(OpinionMatch.MINED)))));
        };
    }

    /** A passage with its tokens and the miner's reading, cut down to what the rules allow a player. */
    public Data analyse(Passage passage) {
        String text = passage.text();
        List<Span> tokens = new ArrayList<>();
        List<Opinion> mined = new ArrayList<>();
        for (var range : english.splitter().split(text)) {
            var sentence = english.tagger().tag(range.in(text));
            Function<Range, Span> inPassage = inside -> new Span(
                    text.codePointCount(0, range.start() + inside.start()),
                    text.codePointCount(0, range.start() + inside.end()));
            sentence.tokens().forEach(token -> tokens.add(inPassage.apply(token.range())));
            english.miner()
                    .mine(sentence)
                    .forEach(opinion -> mined.add(new Opinion(
                            opinion.feature().map(inPassage),
                            opinion.words().stream().map(inPassage).toList(),
                            opinion.positive() ? Opinion.Polarity.POSITIVE : Opinion.Polarity.NEGATIVE)));
        }
        var data = Data.of(MediaType.TEXT)
                .with(OpinionMatch.TEXT, text)
                .with(OpinionMatch.BEFORE, passage.before())
                .with(OpinionMatch.TOKENS, List.copyOf(tokens));
        return data.with(OpinionMatch.MINED, new Reading(game().domain().allowed(data, mined)));
    }
}
