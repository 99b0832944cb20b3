package hunch.engine.featureguess;

import hunch.engine.model.Data;
import hunch.engine.model.Refusal;
import hunch.engine.structure.Inversion;
import hunch.engine.structure.Inversion.Nearness;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A guess is right if it is the feature or a synonym in any form, and close if it has a word of one. */
record GuessJudge(WordForms forms) implements Inversion.Judge<String> {
    private static final Set<String> ARTICLES = Set.of("a", "an", "the");

    @Override
    public Nearness of(Data feature, String guess) {
        var words = Words.of(guess).stream()
                .filter(word -> !ARTICLES.contains(word))
                .toList();
        var names = FeatureGuess.namesOf(feature).stream().map(Words::of).toList();
        if (names.stream().anyMatch(name -> isTheName(words, name))) {
            return Nearness.RIGHT;
        }
        boolean close = names.stream()
                .flatMap(List::stream)
                .anyMatch(part -> words.stream()
                        .anyMatch(word -> Words.shareAForm(forms, word, part)
                                || (part.length() > 4 && Words.areOneSlipApart(word, part))));
        return close ? Nearness.CLOSE : Nearness.WRONG;
    }

    @Override
    public Optional<Refusal> check(String guess, List<String> earlier) {
        return TypedText.check(guess)
                .or(() -> new Refusal("repeated", "You have tried that one.")
                        .when(earlier.stream().anyMatch(tried -> Words.of(tried).equals(Words.of(guess)))));
    }

    private boolean isTheName(List<String> words, List<String> name) {
        return String.join("", words).equals(String.join("", name))
                || (words.size() == name.size()
                        && IntStream.range(0, name.size())
                                .allMatch(i -> Words.shareAForm(forms, words.get(i), name.get(i))));
    }
}
