package hunch.server.player;

import hunch.engine.typing.TypedText;
import hunch.engine.typing.Vocabulary;
import hunch.server.platform.Rejection;
import java.util.regex.Pattern;

/** Vets a nickname that a player has typed. */
public record NameCheck(Vocabulary vocabulary) {
    private static final int MOST_CHARACTERS = 20;
    /** What is unseen could pass one name off as another, or turn the text around it backwards. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}&&[^\\u200d]]");

    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");

    public String checked(String typed) {
        String name = SPACES.matcher(UNSEEN.matcher(typed).replaceAll(""))
                .replaceAll(" ")
                .strip();
        if (TypedText.check(name, MOST_CHARACTERS).isPresent()) {
            throw new Rejection(
                    400,
                    "bad-name",
                    "A nickname has a letter or digit, and at most " + MOST_CHARACTERS + " characters.");
        }
        if (TypedText.checkManners(name, vocabulary).isPresent()) {
            throw new Rejection(400, "offensive", "Choose a friendlier nickname.");
        }
        return name;
    }
}
