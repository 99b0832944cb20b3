package hunch.engine.featureguess;

import hunch.engine.model.Data;
import hunch.engine.model.Domain;
import hunch.engine.model.Refusal;
import hunch.engine.typing.Vocabulary;
import hunch.engine.typing.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses a hint that gives the secret away: the word, a form or synonym of it, a part of it, or its spelling. */
record SecretGuard(Vocabulary vocabulary) implements Domain.Constraint<Hint> {
    private static final List<String> LETTER_NAMES = List.of(
            "ay bee see dee ee ef gee aitch eye jay kay el em en oh pee cue ar ess tee you vee doubleu ex why zee"
                    .split(" "));
    /** Too common to count as a piece of a longer word, or to be barred for being in a name. */
    private static final Set<String> SMALL_WORDS = Set.of(
            "a", "an", "the", "of", "and", "for", "not", "can", "are", "was", "you", "all", "but", "has", "its", "out",
            "to", "in", "on", "with", "that", "this");

    private static final Pattern REPEATED_LETTER = Pattern.compile("(.)\\1+");

    @Override
    public Optional<Refusal> check(Data feature, Hint hint, List<Hint> earlier) {
        var names = FeatureGuess.namesOf(feature);
        var secretWords = names.stream()
                .flatMap(name -> Words.of(name).stream())
                .filter(word -> !SMALL_WORDS.contains(word))
                .distinct()
                .toList();
        var words = Words.of(hint.text());
        if (secretWords.stream()
                .anyMatch(secret -> words.stream().anyMatch(word -> Words.shareAForm(vocabulary, word, secret)))) {
            return refuse("That names the secret.");
        }
        if (feature.get(FeatureGuess.BARRED).stream().anyMatch(barred -> holds(words, Words.of(barred)))) {
            return refuse("That is another word for the secret.");
        }
        if (secretWords.stream().anyMatch(secret -> words.stream().anyMatch(word -> sharesAPart(word, secret)))) {
            return refuse("That gives away part of the secret.");
        }
        var undisguised = Words.of(Words.withoutLookalikes(hint.text()));
        var allWords = Stream.concat(earlier.stream().flatMap(given -> Words.of(given.text()).stream()), words.stream())
                .toList();
        boolean spells = secretWords.stream()
                .anyMatch(secret -> isDisguised(words, secret)
                        || isDisguised(undisguised, secret)
                        || isInitial(words, secret)
                        || isSpelledOut(allWords, words.size(), secret));
        return spells ? refuse("No spelling it out.") : Optional.empty();
    }

    private boolean holds(List<String> words, List<String> phrase) {
        return !phrase.isEmpty()
                && IntStream.rangeClosed(0, words.size() - phrase.size())
                        .anyMatch(from -> IntStream.range(0, phrase.size())
                                .allMatch(i -> Words.shareAForm(vocabulary, words.get(from + i), phrase.get(i))));
    }

    private static boolean sharesAPart(String word, String secret) {
        return !SMALL_WORDS.contains(word) && (isPartOf(word, secret) || isPartOf(secret, word));
    }

    /** Three letters turn up inside words by chance, so those count only at either end. */
    private static boolean isPartOf(String part, String whole) {
        return part.length() > 3
                ? whole.contains(part)
                : part.length() == 3 && (whole.startsWith(part) || whole.endsWith(part));
    }

    /** Whether some words in a row are the secret backwards, stretched, cut up or misspelled. */
    private static boolean isDisguised(List<String> words, String secret) {
        String plain = withoutRepeats(secret);
        String backwards = new StringBuilder(plain).reverse().toString();
        for (int from = 0; from < words.size(); from++) {
            for (int to = from + 1; to <= words.size(); to++) {
                String joined = String.join("", words.subList(from, to));
                String letters = withoutRepeats(joined);
                boolean misspelled = to == from + 1
                        && secret.length() > 5
                        && joined.charAt(0) == secret.charAt(0)
                        && Words.areOneSlipApart(joined, secret);
                if (letters.equals(plain) || letters.equals(backwards) || misspelled) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isInitial(List<String> words, String secret) {
        return words.size() == 1 && words.getFirst().length() <= 2 && secret.startsWith(words.getFirst());
    }

    /** Whether letters or their names, in this hint or running into it, give three letters of the secret in a row. */
    private static boolean isSpelledOut(List<String> words, int inThisHint, String secret) {
        String run = "";
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i).equals("zed") ? "zee" : words.get(i);
            int named = LETTER_NAMES.indexOf(word);
            run = named >= 0 ? run + (char) ('a' + named) : word.length() <= 2 ? run + word : "";
            if (i >= words.size() - inThisHint
                    && run.length() >= 3
                    && secret.contains(run.substring(run.length() - 3))) {
                return true;
            }
        }
        return false;
    }

    private static String withoutRepeats(String word) {
        return REPEATED_LETTER.matcher(word).replaceAll("$1");
    }

    private static Optional<Refusal> refuse(String message) {
        return Optional.of(refusal(message));
    }

    static Refusal refusal(String message) {
        return new Refusal("gives-secret-away", message);
    }
}
