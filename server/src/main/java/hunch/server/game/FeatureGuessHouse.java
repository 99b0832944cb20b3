package hunch.server.game;

import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.structure.Inversion;
import hunch.engine.typing.Vocabulary;
import hunch.engine.typing.Words;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The house in one segment of FeatureGuess. It works from its seat's view alone, so as a guesser it really guesses. */
final class FeatureGuessHouse implements StandIn {
    private static final long QUICK_MILLIS = 1_200;
    private static final long BETWEEN_HINTS_MILLIS = 5_000;
    private static final long SECOND_THOUGHT_MILLIS = 7_000;

    private final List<FeatureCard> cards;
    private final Vocabulary vocabulary;
    private final Random random;
    private @Nullable Deque<Hint> hintsLeft;

    FeatureGuessHouse(List<FeatureCard> cards, Vocabulary vocabulary, Random random) {
        this.cards = cards;
        this.vocabulary = vocabulary;
        this.random = random;
    }

    @Override
    public OptionalLong pauseMillis(View view) {
        boolean othersMovedLast =
                !view.moves().isEmpty() && view.moves().getLast().seat() != view.you();
        int hints = values(view, FeatureGuess.HINT).size();
        if (may(view, Inversion.PICK)) {
            return OptionalLong.of(QUICK_MILLIS);
        }
        if (may(view, FeatureGuess.HINT) && (hints == 0 || !hintsLeft(view).isEmpty())) {
            return OptionalLong.of(hints == 0 || othersMovedLast ? QUICK_MILLIS : BETWEEN_HINTS_MILLIS);
        }
        if (may(view, FeatureGuess.GUESS)) {
            boolean noMoreHints = hints == FeatureGuess.LIMITS.hints();
            if (othersMovedLast || noMoreHints) {
                return OptionalLong.of(QUICK_MILLIS);
            }
            if (values(view, FeatureGuess.GUESS).size() <= hints) {
                return OptionalLong.of(SECOND_THOUGHT_MILLIS);
            }
        }
        return OptionalLong.empty();
    }

    @Override
    public Play play(View view) {
        if (may(view, Inversion.PICK)) {
            return new Play(Inversion.PICK, random.nextInt(view.inputs().size()));
        }
        if (may(view, FeatureGuess.HINT)) {
            // It has nothing to say of a feature that neither the reviews nor the dictionary have.
            return hintsLeft(view).isEmpty()
                    ? Play.PASS
                    : new Play(FeatureGuess.HINT, hintsLeft(view).remove());
        }
        var tried = values(view, FeatureGuess.GUESS);
        var words = values(view, FeatureGuess.HINT).stream()
                .flatMap(hint -> Words.of(hint.text()).stream())
                .map(vocabulary::baseForms)
                .toList();
        return cards.stream()
                .filter(card -> !tried.contains(card.feature()))
                .max(Comparator.comparingDouble(card -> fit(card, words)))
                .map(card -> new Play(FeatureGuess.GUESS, card.feature()))
                .orElse(Play.PASS);
    }

    /** How well the hints' words point to a feature. One that a hint names cannot be the secret. */
    private static double fit(FeatureCard card, List<Set<String>> words) {
        double fit = Math.log(card.mentions() + 1.0) / 10;
        for (var word : words) {
            fit += word.contains(card.feature())
                    ? -100
                    : word.stream()
                            .mapToDouble(form -> card.associations().getOrDefault(form, 0.0))
                            .max()
                            .orElse(0);
        }
        return fit;
    }

    private Deque<Hint> hintsLeft(View view) {
        if (hintsLeft == null) {
            var secret = view.inputs().getFirst().get(FeatureGuess.FEATURE.name());
            hintsLeft = cards.stream()
                    .filter(card -> card.feature().equals(secret))
                    .flatMap(card -> card.hintsToGive(random).stream())
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }
        return hintsLeft;
    }

    private static boolean may(View view, Action<?> action) {
        return view.actions().contains(action.name());
    }

    private static <O> List<O> values(View view, Action<O> action) {
        return view.moves().stream()
                .filter(move -> move.action().equals(action.name()))
                .flatMap(move -> move.value().stream())
                .map(action.outcome()::cast)
                .toList();
    }
}
