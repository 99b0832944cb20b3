package hunch.engine.typing;

import hunch.engine.model.Refusal;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The bounds on what a player types for others to read. */
public final class TypedText {
    public static final int MOST_CHARACTERS = 60;

    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L}{3})(?=\\d+\\b)");

    private TypedText() {}

    public static Optional<Refusal> check(String text, int mostCharacters) {
        if (text.codePointCount(0, text.length()) > mostCharacters) {
            return Optional.of(Refusal.invalid("Keep it to " + mostCharacters + " characters."));
        }
        if (text.codePoints()
                .map(Character::getType)
                .anyMatch(type -> type == Character.CONTROL || type == Character.SURROGATE)) {
            return Optional.of(Refusal.invalid("Use plain text on one line."));
        }
        return Refusal.invalid("Use at least one word or number.")
                .when(Words.of(text).isEmpty());
    }

    /** Reads it as typed, with look-alike signs as letters, and cut where its case changes. */
    public static Optional<Refusal> checkManners(String text, Vocabulary vocabulary) {
        return new Refusal("offensive", "Keep it friendly, please.")
                .when(Stream.of(
                                text,
                                Words.withoutLookalikes(text),
                                HUMP.matcher(text).replaceAll(" "))
                        .map(Words::of)
                        .anyMatch(vocabulary::isOffensive));
    }
}
