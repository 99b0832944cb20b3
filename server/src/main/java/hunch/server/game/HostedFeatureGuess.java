package hunch.server.game;

import hunch.analytics.feature.FeatureProfile;
import hunch.analytics.text.Offence;
import hunch.analytics.text.WordNet;
import hunch.engine.extraction.Tally;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.typing.TypedText;
import hunch.engine.typing.Vocabulary;
import hunch.engine.typing.Words;
import hunch.server.platform.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** FeatureGuess on the features mined from a study. */
public final class HostedFeatureGuess implements HostedGame<Hint> {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    /** Whole words, and never just a short tail of them. */
    private static final Pattern PIECE =
            Pattern.compile("\\S.{0," + (TypedText.MOST_CHARACTERS - 1) + "}(?=$|\\s.{12})");

    private final EnglishVocabulary vocabulary;
    private final Game<Hint> game;

    public HostedFeatureGuess(WordNet wordNet) {
        vocabulary = new EnglishVocabulary(wordNet, new Offence());
        game = FeatureGuess.game(vocabulary);
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    @Override
    public Game<Hint> game() {
        return game;
    }

    @Override
    public Data data(Handle handle, long studyId, String content, Tally<Hint> earlier) {
        return Json.read(content, FeatureCard.class).data();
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
        return (_, random) -> new FeatureGuessHouse(cards, vocabulary, random);
    }

    /** The card for a mined feature. */
    public FeatureCard card(FeatureProfile profile) {
        var feature = profile.feature();
        var hints = Stream.of(
                        hints(Hint.Frame.GOOD, profile.praise()),
                        hints(Hint.Frame.BAD, profile.complaints()),
                        hints(Hint.Frame.VALUE, profile.values()),
                        hints(Hint.Frame.FREE, profile.quotes()))
                .flatMap(List::stream)
                .toList();
        return allowed(new FeatureCard(
                feature.name(),
                feature.synonyms(),
                feature.mentions(),
                profile.relatives(),
                hints,
                profile.associations(),
                FeatureCard.Origin.MINED));
    }

    /** The card under these names, the first its own, with all that is known of those that it has absorbed. */
    public FeatureCard edited(FeatureCard card, List<String> names, List<FeatureCard> absorbed) {
        var all = Stream.concat(Stream.of(card), absorbed.stream()).toList();
        Map<String, Double> associations = new LinkedHashMap<>();
        all.forEach(
                each -> each.associations().forEach((word, strength) -> associations.merge(word, strength, Math::max)));
        return allowed(new FeatureCard(
                names.getFirst(),
                names.subList(1, names.size()),
                all.stream().mapToInt(FeatureCard::mentions).sum(),
                all.stream().flatMap(each -> each.barred().stream()).distinct().toList(),
                all.stream().flatMap(each -> each.hints().stream()).toList(),
                associations,
                FeatureCard.Origin.EDITED));
    }

    /** With the dictionary's definitions for hints, blanked where they would give it away, and cut to a hint's length. */
    public FeatureCard defined(FeatureCard card) {
        var hints = vocabulary.wordNet().definitions(card.feature()).stream()
                .map(definition -> WORD.matcher(definition)
                        .replaceAll(word -> game.domain()
                                        .check(card.data(), new Hint(Hint.Frame.FREE, "of " + word.group()), List.of())
                                        .isPresent()
                                ? "___"
                                : word.group()))
                .flatMap(definition ->
                        PIECE.matcher(definition).results().map(piece -> new Hint(Hint.Frame.FREE, piece.group())))
                .toList();
        var associations = new LinkedHashMap<>(card.associations());
        hints.stream()
                .flatMap(hint -> Words.of(hint.text()).stream())
                .filter(word -> word.length() > 3)
                .forEach(word -> associations.putIfAbsent(word, 1.0));
        return allowed(new FeatureCard(
                card.feature(), card.synonyms(), card.mentions(), card.barred(), hints, associations, card.origin()));
    }

    /** With only those hints that a player too would be allowed. */
    public FeatureCard allowed(FeatureCard card) {
        return card.with(game.domain().allowed(card.data(), card.hints()));
    }

    private static List<Hint> hints(Hint.Frame frame, List<String> texts) {
        return texts.stream().map(text -> new Hint(frame, text)).toList();
    }
}
