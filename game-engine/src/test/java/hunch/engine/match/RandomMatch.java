package hunch.engine.match;

import hunch.engine.Samples;
import hunch.engine.SmallGames;
import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.buyornot.Call;
import hunch.engine.design.Mechanism;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.Occupant;
import hunch.engine.model.Timing;
import hunch.engine.opinionmatch.Opinion.Polarity;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.tagtwins.TagTwins;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A match played to its end by seeded random commands, legal or not. */
final class RandomMatch<A> {
    static final List<Game<?>> GAMES = List.of(
            OpinionMatch.GAME,
            Samples.FEATURE_GUESS,
            BuyOrNot.GAME,
            TagTwins.game(Samples.VOCABULARY),
            OpinionMatch.GAME.hybrid(5).racing(),
            Samples.FEATURE_GUESS.hybrid(4).racing(),
            SmallGames.game(SmallGames.LABELS, 4, Mechanism.HYBRID, SmallGames.TIMED),
            SmallGames.game(SmallGames.TWINS, 2, Mechanism.COLLABORATIVE, SmallGames.TIMED),
            SmallGames.game(SmallGames.CHARADES, 3, Mechanism.HYBRID, SmallGames.TIMED),
            SmallGames.game(SmallGames.CHARADES, 2, Mechanism.COMPETITIVE, new Timing.Asynchronous()),
            SmallGames.game(SmallGames.JURY, 3, Mechanism.HYBRID, SmallGames.TIMED),
            SmallGames.game(SmallGames.CRITIC_AND_READER, 2, Mechanism.COLLABORATIVE, new Timing.Asynchronous()));
    static final int MOST_COMMANDS = 5_000;

    private static final List<String> NOUNS = List.of("zoom", "strap", "viewfinder", "shutter", "tripod");
    private static final List<String> ADJECTIVES = List.of("sharp", "heavy", "quick", "dull");

    record Step(Command command, long elapsedMillis) {}

    final List<Step> steps = new ArrayList<>();
    /** The first match, and the one after each step. */
    final List<Match<A>> states = new ArrayList<>();

    private final Game<A> game;
    private final Random random;

    RandomMatch(Game<A> game, long seed) {
        this.game = game;
        random = new Random(seed);
        var players = LongStream.rangeClosed(1, game.flow().seats())
                .mapToObj(Occupant::live)
                .toList();
        var match = Match.from(game, Progress.start(seed, players));
        states.add(match);
        for (int tried = 0; tried < MOST_COMMANDS && !(match.phase() instanceof Phase.Over); tried++) {
            var step = new Step(command(match), random.nextInt(20) == 0 ? random.nextInt(40_000) : random.nextInt(500));
            if (match.apply(step.command(), step.elapsedMillis()) instanceof Outcome.Applied<A> applied) {
                match = applied.match();
                steps.add(step);
                states.add(match);
            }
        }
    }

    Match<A> last() {
        return states.getLast();
    }

    private Command command(Match<A> match) {
        int seat = random.nextInt(match.progress().seats().size());
        int segment = match.progress().segmentsPlayed() + random.nextInt(2);
        int roll = random.nextInt(200);
        if (roll == 0) {
            return new Command.Leave(seat);
        }
        if (roll < 5) {
            return new Command.Join(1 + random.nextInt(20), 0);
        }
        if (roll < 20) {
            return new Command.Tick();
        }
        if (roll < 50) {
            return new Command.GoOn(seat, segment);
        }
        if (roll < 70) {
            return new Command.Deal(
                    problems(),
                    match.progress().seats().stream()
                            .map(Progress.Seat::occupant)
                            .toList());
        }
        var actions = any(game.rules().roles()).actions();
        // Passing is drawn less often, or few segments would get anywhere.
        var action = random.nextInt(4) == 0
                ? any(actions)
                : any(actions.stream()
                        .filter(other -> !other.equals(Action.PASS))
                        .toList());
        return new Command.Act(seat, segment, action, value(action));
    }

    private List<Data> problems() {
        var nouns = new ArrayList<>(NOUNS);
        Collections.shuffle(nouns, random);
        return nouns.stream()
                .limit(game.rules().problemsPerSegment())
                .map(noun -> switch (game.name()) {
                    case "opinion-match" -> Samples.passage();
                    case "buy-or-not" -> Samples.post();
                    case TagTwins.NAME -> Samples.page(noun);
                    case FeatureGuess.NAME -> Samples.feature(noun);
                    default -> SmallGames.picture(noun);
                })
                .toList();
    }

    private Object value(Action<?> action) {
        return switch (action.name()) {
            case "pass" -> new Action.Nothing();
            case "pick" -> random.nextInt(5) - 1;
            case "vote" -> Call.bare(random.nextBoolean());
            case "call" -> random.nextBoolean();
            case "guess" -> any(NOUNS);
            case "hint" ->
                new Hint(any(List.of(Hint.Frame.values())), any(random.nextInt(4) == 0 ? NOUNS : ADJECTIVES));
            case "lock" ->
                new Reading(Stream.generate(() -> Samples.opinion(
                                any(List.of("battery", "zoom", "", "zo")),
                                any(List.of("poor", "great")),
                                any(List.of(Polarity.values()))))
                        .limit(random.nextInt(3))
                        .toList());
            default -> any(ADJECTIVES);
        };
    }

    private <T> T any(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
