package hunch.server.simulation;

import hunch.analytics.English;
import hunch.analytics.opinion.Miner;
import hunch.engine.match.View;
import hunch.engine.model.Data;
import hunch.engine.model.MediaType;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.game.BlindRule;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.game.Passage;
import hunch.server.game.StandIn;
import hunch.server.platform.Json;
import hunch.server.protocol.ServerMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Simulated players of OpinionMatch. */
public final class Readers implements Strategy {
    private static final List<Opinion.Polarity> POLARITIES =
            List.of(Opinion.Polarity.POSITIVE, Opinion.Polarity.NEGATIVE, Opinion.Polarity.NEUTRAL);

    private record Shown(String text, List<Span> tokens) {}

    private final Function<String, Optional<List<Opinion>>> source;
    private final double accuracy;
    private final BlindRule rule;
    private final Map<String, Optional<List<Opinion>>> known = new HashMap<>();

    private Readers(Function<String, Optional<List<Opinion>>> source, double accuracy, BlindRule rule) {
        this.source = source;
        this.accuracy = accuracy;
        this.rule = rule;
    }

    /** Honest players pass on a passage that the truth lacks. */
    public static Readers of(Truth truth, double accuracy, BlindRule rule) {
        return new Readers(truth::opinionsIn, accuracy, rule);
    }

    /** With no truth, the built-in miner's reading serves as one. */
    public static Readers of(English english, Miner miner, double accuracy, BlindRule rule) {
        return new Readers(
                text -> Optional.of(HostedOpinionMatch.analyse(english, miner::mine, new Passage(text, ""))
                        .get(OpinionMatch.MINED)
                        .opinions()),
                accuracy,
                rule);
    }

    @Override
    public boolean wantsToMove(View view) {
        return view.actions().contains(OpinionMatch.LOCK.name());
    }

    @Override
    public StandIn.Play play(ServerMessage.State state, Temper temper, Random random) {
        var passage = Json.MAPPER.convertValue(state.view().inputs().getFirst(), Shown.class);
        return read(passage.text(), passage.tokens(), temper, random)
                .map(reading -> new StandIn.Play(OpinionMatch.LOCK, reading))
                .orElse(StandIn.Play.PASS);
    }

    /** Empty for a pass. */
    public Optional<Reading> read(String passage, List<Span> tokens, Temper temper, Random random) {
        Optional<List<Opinion>> opinions = switch (temper) {
            case SPAMMER -> Optional.of(List.of(atRandom(tokens, random)));
            case COLLUDER -> Optional.of(rule.read(tokens).opinions());
            case HONEST ->
                known.computeIfAbsent(passage, text -> source.apply(text).map(right -> tappable(right, tokens)))
                        .map(right -> random.nextDouble() < accuracy ? right : withOneMistake(right, tokens, random));
        };
        var data = Data.of(MediaType.TEXT).with(OpinionMatch.TOKENS, tokens);
        return opinions.map(marked -> new Reading(OpinionMatch.GAME.domain().allowed(data, marked)));
    }

    @Override
    public Optional<String> warning() {
        long missing = known.values().stream().filter(Optional::isEmpty).count();
        return Optional.of("The truth lacks " + missing + " of the passages played; honest players passed on those.")
                .filter(_ -> missing > 0);
    }

    /** Widens spans to whole tokens, and joins the opinions that differ only in their words. */
    private static List<Opinion> tappable(List<Opinion> opinions, List<Span> tokens) {
        List<Opinion> joined = new ArrayList<>();
        for (var opinion : opinions) {
            var bare = new Opinion(
                    opinion.feature().flatMap(span -> span.widenedTo(tokens)), List.of(), opinion.polarity());
            var earlier = joined.stream().filter(bare::matches).findFirst();
            earlier.ifPresent(joined::remove);
            List<Span> words = new ArrayList<>(earlier.orElse(bare).words());
            opinion.words().stream()
                    .flatMap(span -> span.widenedTo(tokens).stream())
                    .forEach(span -> {
                        if (words.stream().noneMatch(span::overlaps)) {
                            words.add(span);
                        }
                    });
            joined.add(new Opinion(earlier.orElse(bare).feature(), words, opinion.polarity()));
        }
        return joined;
    }

    /** Misses an opinion, or gives it the wrong polarity or feature. */
    private static List<Opinion> withOneMistake(List<Opinion> right, List<Span> tokens, Random random) {
        if (right.isEmpty()) {
            return List.of(atRandom(tokens, random));
        }
        var wrong = new ArrayList<>(right);
        var spoiled = wrong.remove(random.nextInt(wrong.size()));
        int mistake = random.nextInt(3);
        if (mistake == 1) {
            wrong.add(new Opinion(
                    spoiled.feature(),
                    spoiled.words(),
                    any(
                            POLARITIES.stream()
                                    .filter(other -> other != spoiled.polarity())
                                    .toList(),
                            random)));
        } else if (mistake == 2) {
            wrong.add(new Opinion(Optional.of(any(tokens, random)), spoiled.words(), spoiled.polarity()));
        }
        return List.copyOf(wrong);
    }

    private static Opinion atRandom(List<Span> tokens, Random random) {
        return new Opinion(Optional.of(any(tokens, random)), List.of(any(tokens, random)), any(POLARITIES, random));
    }

    static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
