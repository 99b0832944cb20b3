package hunch.server.simulation;

import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.model.Occupant;
import hunch.engine.structure.Inversion;
import hunch.server.game.StandIn;
import hunch.server.protocol.ServerMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Simulated players of FeatureGuess. A guesser knows the secret only if one of these players describes it. */
public final class Hinters implements Strategy {
    private static final List<Hint> VAGUE_HINTS = Stream.concat(
                    Stream.of("great", "solid", "handy", "decent").map(word -> new Hint(Hint.Frame.GOOD, word)),
                    Stream.of("poor", "awful", "weak", "faulty").map(word -> new Hint(Hint.Frame.BAD, word)))
            .toList();
    private static final int GUESSES_BEFORE_PASSING = 4;

    private final Optional<Truth> truth;
    private final double accuracy;
    private final Map<String, String> secretByMatch = new HashMap<>();
    private final List<String> featuresSeen = new ArrayList<>(List.of("price"));

    public Hinters(Optional<Truth> truth, double accuracy) {
        this.truth = truth;
        this.accuracy = accuracy;
    }

    @Override
    public void watch(ServerMessage.State state) {
        var features = features(state.view());
        features.stream().filter(feature -> !featuresSeen.contains(feature)).forEach(featuresSeen::add);
        if (state.view().stage() != View.Stage.PLAYING) {
            secretByMatch.remove(state.match());
        } else if (features.size() == 1) {
            secretByMatch.put(state.match(), features.getFirst());
        }
    }

    /** Hints and guesses alternate. A guesser whose describer is a stand-in does not wait for it. */
    @Override
    public boolean wantsToMove(View view) {
        long hints = count(view, FeatureGuess.HINT);
        long guesses = count(view, FeatureGuess.GUESS);
        boolean alone = view.seats().stream()
                        .filter(seat -> seat.kind() == Occupant.Kind.LIVE)
                        .count()
                == 1;
        return may(view, Inversion.PICK)
                || (may(view, FeatureGuess.HINT) && hints <= guesses)
                || (may(view, FeatureGuess.GUESS) && (guesses < hints || alone));
    }

    @Override
    public StandIn.Play play(ServerMessage.State state, Temper temper, Random random) {
        var view = state.view();
        if (may(view, Inversion.PICK)) {
            return new StandIn.Play(
                    Inversion.PICK,
                    temper == Temper.COLLUDER ? 0 : random.nextInt(view.inputs().size()));
        }
        if (count(view, FeatureGuess.GUESS) >= GUESSES_BEFORE_PASSING) {
            return StandIn.Play.PASS;
        }
        boolean right = temper == Temper.HONEST && random.nextDouble() < accuracy;
        if (may(view, FeatureGuess.HINT)) {
            var apt = truth.filter(_ -> right)
                    .map(known -> known.hintsFor(features(view).getFirst()))
                    .orElse(List.of());
            return new StandIn.Play(
                    FeatureGuess.HINT,
                    choose(apt.isEmpty() ? VAGUE_HINTS : apt, count(view, FeatureGuess.HINT), temper, random));
        }
        String secret = secretByMatch.get(state.match());
        return new StandIn.Play(
                FeatureGuess.GUESS,
                right && secret != null
                        ? secret
                        : choose(featuresSeen, count(view, FeatureGuess.GUESS), temper, random));
    }

    private static <T> T choose(List<T> choices, long made, Temper temper, Random random) {
        return temper == Temper.COLLUDER ? choices.get((int) (made % choices.size())) : Readers.any(choices, random);
    }

    private static List<String> features(View view) {
        return view.inputs().stream()
                .map(input -> input.get(FeatureGuess.FEATURE.name()))
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .toList();
    }

    private static boolean may(View view, Action<?> action) {
        return view.actions().contains(action.name());
    }

    private static long count(View view, Action<?> action) {
        return view.moves().stream()
                .filter(move -> move.action().equals(action.name()))
                .count();
    }
}
