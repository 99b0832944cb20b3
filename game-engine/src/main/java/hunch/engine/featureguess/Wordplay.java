package hunch.engine.featureguess;

import hunch.engine.model.Data;
import hunch.engine.model.Refusal;
import hunch.engine.typing.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Refuses a hint about the secret's letters or sound. It may get a guess, but says nothing of the thing. */
final class Wordplay {
    private static final String NUMBER =
            "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen)";
    private static final Pattern COUNTS =
            Pattern.compile("\\b" + NUMBER + " ?(?:letter|syllable|vowel|consonant)(?:s|ed)?\\b");
    private static final Pattern NAMES_A_LETTER =
            Pattern.compile("\\b(?:(?:start|begin|end)\\w* (?:with|in)|letter(?: is)?) (?:an? |the )?\\p{L}{1,2}$");
    private static final Pattern RHYMES =
            Pattern.compile("\\b(?:rh[yi]m\\w*|rh?[yi]mes?) (?:with|w)\\b|\\banagram of\\b");
    private static final Pattern LIKENS =
            Pattern.compile("\\b(?:like|(?:start|begin|end)\\w* (?:with|in)) (?:an? |the )?(\\p{L}+)$");
    /** From the last sounded vowel on. */
    private static final Pattern RIME = Pattern.compile("[aeiouy]+[^aeiouy]+e$|[aeiouy]+[^aeiouy]*$");

    private Wordplay() {}

    static Optional<Refusal> check(Data feature, Hint hint, List<Hint> earlier) {
        String text = String.join(" ", Words.of(hint.text()));
        if (COUNTS.matcher(text).find()) {
            return refuse("No counting letters. Say what it is like.");
        }
        if (NAMES_A_LETTER.matcher(text).find()) {
            return refuse("No spelling it out.");
        }
        var likened = LIKENS.matcher(text);
        var rime = RIME.matcher(Words.fold(feature.get(FeatureGuess.FEATURE)));
        boolean rhymes = RHYMES.matcher(text).find()
                || (likened.find()
                        && rime.find()
                        && rime.group().length() > 2
                        && likened.group(1).endsWith(rime.group()));
        return rhymes ? refuse("No rhymes. Say what it is like.") : Optional.empty();
    }

    private static Optional<Refusal> refuse(String message) {
        return Optional.of(SecretGuard.refusal(message));
    }
}
