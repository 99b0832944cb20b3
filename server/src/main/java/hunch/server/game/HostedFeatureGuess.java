package hunch.server.game;

import hunch.analytics.feature.FeatureProfile;
import hunch.analytics.text.WordNet;
import hunch.engine.extraction.Tally;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.server.platform.Json;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** FeatureGuess on the features mined from a study. */
public final class HostedFeatureGuess implements HostedGame<Hint> {
    private final WordNet wordNet;
    private final Game<Hint> game;

    public HostedFeatureGuess(WordNet wordNet) {
        this.wordNet = wordNet;
        game = FeatureGuess.game(wordNet::baseForms);
    }

    @Override
    public Game<Hint> game() {
        return game;
    }

    @Override
    public Data data(Handle handle, long studyId, String content, Tally<Hint> earlier) {
        return data(Json.read(content, FeatureCard.class));
    }

    @Override
    public String text(String content) {
        return Json.read(content, FeatureCard.class).feature();
    }

    @Override
    public House house(Supplier<List<String>> contents) {
        var cards = contents.get().stream()
                .map(content -> Json.read(content, FeatureCard.class))
                .toList();
        return (problems, random) -> new FeatureGuessHouse(cards, wordNet::baseForms, random);
    }

    /** The card for a mined feature, with only those hints that a player too would be allowed. */
    public FeatureCard card(FeatureProfile profile) {
        var feature = profile.feature();
        Function<List<Hint>, FeatureCard> withHints = hints -> new FeatureCard(
                feature.name(),
                feature.synonyms(),
                feature.mentions(),
                profile.relatives(),
                hints,
                profile.associations());
        var hints = Stream.of(
                        hints(Hint.Frame.GOOD, profile.praise()),
                        hints(Hint.Frame.BAD, profile.complaints()),
                        hints(Hint.Frame.VALUE, profile.values()),
                        hints(Hint.Frame.FREE, profile.quotes()))
                .flatMap(List::stream)
                .toList();
        return withHints.apply(game.domain().allowed(data(withHints.apply(List.of())), hints));
    }

    private static List<Hint> hints(Hint.Frame frame, List<String> texts) {
        return texts.stream().map(text -> new Hint(frame, text)).toList();
    }

    private static Data data(FeatureCard card) {
        return Data.of(MediaType.TEXT)
                .with(FeatureGuess.FEATURE, card.feature())
                .with(FeatureGuess.SYNONYMS, card.synonyms())
                .with(FeatureGuess.BARRED, card.barred())
                .with(FeatureGuess.KNOWN, card.associations().keySet());
    }
}
