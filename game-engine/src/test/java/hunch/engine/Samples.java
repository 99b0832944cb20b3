package hunch.engine;

import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.buyornot.Call;
import hunch.engine.extraction.Tally;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Opinion.Polarity;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.engine.tagtwins.TagTwins;
import hunch.engine.typing.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Problems for the real games. */
public final class Samples {
    public static final String TEXT = "The battery life is poor but the zoom is great";
    public static final Opinion BATTERY_IS_BAD = opinion("battery life", "poor", Polarity.NEGATIVE);
    public static final Opinion ZOOM_IS_GOOD = opinion("zoom", "great", Polarity.POSITIVE);

    public static final Vocabulary VOCABULARY = new Vocabulary() {
        @Override
        public Set<String> baseForms(String word) {
            return Set.copyOf(List.of(word, word.replaceAll("ies$", "y").replaceAll("(s|ing|ed)$", "")));
        }

        @Override
        public boolean isWord(String word) {
            return Set.of("prize", "buttery").contains(word);
        }

        @Override
        public boolean isOffensive(List<String> words) {
            return words.contains("blast");
        }
    };
    public static final Game<Hint> FEATURE_GUESS = FeatureGuess.game(VOCABULARY);

    private Samples() {}

    /** A passage in which the miner finds only the zoom. */
    public static Data passage() {
        return Data.of(MediaType.TEXT)
                .with(OpinionMatch.TEXT, TEXT)
                .with(OpinionMatch.BEFORE, "")
                .with(
                        OpinionMatch.TOKENS,
                        Pattern.compile("\\S+")
                                .matcher(TEXT)
                                .results()
                                .map(word -> new Span(word.start(), word.end()))
                                .toList())
                .with(OpinionMatch.MINED, reading(ZOOM_IS_GOOD))
                .with(OpinionMatch.EARLIER, new Tally<>(0, 0, List.of()));
    }

    /** A post in which the model sees no intent. */
    public static Data post() {
        return Data.of(MediaType.TEXT)
                .with(BuyOrNot.TEXT, TEXT)
                .with(BuyOrNot.TOKENS, passage().get(OpinionMatch.TOKENS))
                .with(BuyOrNot.MODELLED, Call.bare(false));
    }

    public static Data page(String title) {
        return Data.of(MediaType.TEXT)
                .with(TagTwins.TITLE, title)
                .with(TagTwins.DESCRIPTION, "Keep a starter alive.")
                .with(TagTwins.KNOWN, List.of("baking"));
    }

    public static Data feature(String name, String... synonyms) {
        return Data.of(MediaType.TEXT)
                .with(FeatureGuess.FEATURE, name)
                .with(FeatureGuess.SYNONYMS, List.of(synonyms))
                .with(FeatureGuess.BARRED, List.of("electric cell"))
                .with(FeatureGuess.KNOWN, Set.of("long"));
    }

    public static Opinion opinion(String feature, String words, Polarity polarity) {
        return new Opinion(
                Optional.of(feature).filter(named -> !named.isEmpty()).map(Samples::span),
                List.of(span(words)),
                polarity);
    }

    public static Reading reading(Opinion... opinions) {
        return new Reading(List.of(opinions));
    }

    private static Span span(String words) {
        return new Span(TEXT.indexOf(words), TEXT.indexOf(words) + words.length());
    }
}
