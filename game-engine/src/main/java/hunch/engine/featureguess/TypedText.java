package hunch.engine.featureguess;

import hunch.engine.model.Refusal;
import java.util.Optional;

/** The bounds on a hint or guess. */
public final class TypedText {
    public static final int MOST_CHARACTERS = 60;

    private TypedText() {}

    static Optional<Refusal> check(String text) {
        if (text.codePointCount(0, text.length()) > MOST_CHARACTERS) {
            return Optional.of(Refusal.invalid("Keep it to " + MOST_CHARACTERS + " characters."));
        }
        if (text.codePoints()
                .map(Character::getType)
                .anyMatch(type -> type == Character.CONTROL || type == Character.SURROGATE)) {
            return Optional.of(Refusal.invalid("Use plain text on one line."));
        }
        return Refusal.invalid("Use at least one word or number.")
                .when(Words.of(text).isEmpty());
    }
}
