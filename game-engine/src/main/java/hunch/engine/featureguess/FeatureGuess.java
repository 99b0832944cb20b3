package hunch.engine.featureguess;

import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Extraction;
import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Data;
import hunch.engine.model.Domain;
import hunch.engine.model.Flow;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.model.Nearness;
import hunch.engine.model.PlayerSelection;
import hunch.engine.model.ProblemSelection;
import hunch.engine.model.Refusal;
import hunch.engine.model.Reward.Award;
import hunch.engine.model.Role;
import hunch.engine.model.Segment;
import hunch.engine.model.Timing;
import hunch.engine.model.Verdict;
import hunch.engine.structure.Inversion;
import hunch.engine.typing.TypedText;
import hunch.engine.typing.Vocabulary;
import hunch.engine.typing.Words;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One player hints at a secret feature and the others guess it. */
public final class FeatureGuess {
    public static final String NAME = "feature-guess";

    public static final Attribute<String> FEATURE = Attribute.text("feature");
    /** Other names that count as a right guess. */
    public static final Attribute<List<String>> SYNONYMS = Attribute.text("synonyms");
    /** Related words that would give it away as hints. */
    public static final Attribute<List<String>> BARRED = Attribute.text("barred");
    /** The words that the reviews already link to the feature. */
    public static final Attribute<Set<String>> KNOWN = Attribute.text("known");

    public static final Action<Hint> HINT = new Action<>("hint", Hint.class);
    public static final Action<String> GUESS = new Action<>("guess", String.class);
    public static final Inversion.Limits LIMITS = new Inversion.Limits(3, 6, 10);

    private FeatureGuess() {}

    public static Game<Hint> game(Vocabulary vocabulary) {
        var describer = Role.named("describer").knows(FEATURE, SYNONYMS);
        var guesser = Role.named("guesser");
        return new Game<>(
                NAME,
                Domain.of(MediaType.TEXT, Hint.class)
                        .judgedBy(FeatureGuess::reviewsAgree)
                        .constrainedBy((_, hint, _) -> TypedText.check(hint.text(), TypedText.MOST_CHARACTERS))
                        .constrainedBy((_, hint, _) -> TypedText.checkManners(hint.text(), vocabulary))
                        .constrainedBy((_, hint, earlier) -> new Refusal("repeated", "You have given that hint.")
                                .when(earlier.stream().anyMatch(hint::isSameAs)))
                        .constrainedBy(new SecretGuard(vocabulary))
                        .constrainedBy(Wordplay::check)
                        .revealing(FEATURE, SYNONYMS),
                Inversion.rules(describer, HINT, guesser, GUESS, new GuessJudge(vocabulary), LIMITS),
                FeatureGuess::fewerHintsEarnMore,
                new Flow(
                        PlayerSelection.RANDOM_ROTATING,
                        ProblemSelection.NEAREST_TO_SETTLED.askingAgain(),
                        new Timing.Synchronous(Duration.ofSeconds(150), Duration.ofSeconds(60), Duration.ofSeconds(10)),
                        2,
                        Mechanism.COLLABORATIVE,
                        6),
                Extraction.<Hint>atLeast(2)
                        .merging(Hint::isSameAs, Hint::consensus)
                        .settledBy(5));
    }

    /** The asynchronous, competitive form: one person, in the second seat, guesses from hints that were given before. */
    public static Game<Hint> challenge(Vocabulary vocabulary, int segments) {
        var game = game(vocabulary);
        return game.with(
                (segment, _, seat) -> solving(segment, seat),
                new Flow(
                        PlayerSelection.RANDOM,
                        game.flow().problemSelection(),
                        new Timing.Asynchronous(),
                        1,
                        Mechanism.COMPETITIVE,
                        segments));
    }

    static List<String> namesOf(Data feature) {
        return Stream.concat(Stream.of(feature.get(FEATURE)), feature.get(SYNONYMS).stream())
                .toList();
    }

    private static double reviewsAgree(Data feature, Hint hint) {
        return Words.of(hint.text()).stream().anyMatch(feature.get(KNOWN)::contains) ? 1 : 0;
    }

    /** The describer earns what the first solver does, and something for each further one. */
    private static List<Award> fewerHintsEarnMore(Segment segment, Verdict<Hint> verdict, int seat) {
        boolean solved = verdict.solvers().contains(seat);
        int solver = solved ? seat : verdict.solvers().getFirst();
        var statement = verdict.statements().getFirst();
        var feature = segment.problems().get(statement.problem());
        boolean fresh = segment.occupants().get(statement.seat()).isPerson()
                && statement.answers().stream().anyMatch(checked -> reviewsAgree(feature, checked.answer()) < 0.5);
        var bonuses = Stream.of(
                new Award("first-guess", segment.outputs(solver, GUESS).size() == 1 ? 30 : 0),
                new Award("fresh-hint", fresh ? 30 : 0),
                new Award("more-solvers", solved ? 0 : 10 * (verdict.solvers().size() - 1)));
        return Stream.concat(solving(segment, solver).stream(), bonuses).toList();
    }

    private static List<Award> solving(Segment segment, int solver) {
        long hints = segment.moves().stream()
                .takeWhile(move -> move.seat() != solver || !move.is(Nearness.RIGHT))
                .filter(move -> move.is(HINT))
                .count();
        return List.of(new Award("solved", 100), new Award("few-hints", 20 * (LIMITS.hints() - (int) hints)));
    }
}
