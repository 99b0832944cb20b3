package hunch.engine.featureguess;

import hunch.engine.model.Data;
import hunch.engine.model.Nearness;
import hunch.engine.model.Refusal;
import hunch.engine.structure.Inversion;
import hunch.engine.typing.TypedText;
import hunch.engine.typing.Vocabulary;
import hunch.engine.typing.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A guess is right if it is the feature or a synonym in any form, or that with a typo. It is close if it has a word of
 * one, or is a related word.
 */
record GuessJudge(Vocabulary vocabulary) implements Inversion.Judge<String> {
    private static final Set<String> ARTICLES = Set.of("a", "an", "the");
    /** In a shorter word, one letter is too much of it to forgive. */
    private static final int LEAST_LETTERS_FOR_A_TYPO = 5;

    @Override
    public Nearness of(Data feature, String guess) {
        var words = withoutArticles(guess);
        var names = FeatureGuess.namesOf(feature).stream()
                .map(GuessJudge::withoutArticles)
                .toList();
        if (names.stream().anyMatch(name -> isTheName(words, name))) {
            return Nearness.RIGHT;
        }
        boolean related = feature.get(FeatureGuess.BARRED).stream().anyMatch(word -> isTheName(words, Words.of(word)));
        boolean close = related
                || names.stream()
                        .flatMap(List::stream)
                        .anyMatch(part -> words.stream()
                                .anyMatch(word -> Words.shareAForm(vocabulary, word, part)
                                        || (part.length() > 3 && Words.areOneSlipApart(word, part))));
        return close ? Nearness.CLOSE : Nearness.WRONG;
    }

    /** A right guess is never offensive: a biology lesson has words that a playground misuses. */
    @Override
    public Optional<Refusal> check(Data feature, String guess, List<String> earlier) {
        return TypedText.check(guess, TypedText.MOST_CHARACTERS)
                .or(() -> new Refusal("repeated", "You have tried that one.")
                        .when(earlier.stream().anyMatch(tried -> Words.of(tried).equals(Words.of(guess)))))
                .or(() -> TypedText.checkManners(guess, vocabulary).filter(_ -> of(feature, guess) != Nearness.RIGHT));
    }

    private boolean isTheName(List<String> words, List<String> name) {
        return String.join("", words).equals(String.join("", name))
                || (words.size() == name.size()
                        && IntStream.range(0, name.size()).allMatch(i -> isMeantAs(words.get(i), name.get(i))));
    }

    /** "Prize" is another word, and no typo of "price". */
    private boolean isMeantAs(String typed, String word) {
        return Words.shareAForm(vocabulary, typed, word)
                || (word.length() >= LEAST_LETTERS_FOR_A_TYPO
                        && Words.areOneSlipApart(typed, word)
                        && !vocabulary.isWord(typed));
    }

    private static List<String> withoutArticles(String text) {
        var all = Words.of(text);
        var kept = all.stream().filter(word -> !ARTICLES.contains(word)).toList();
        return kept.isEmpty() ? all : kept;
    }
}
