package hunch.server.study;

import hunch.server.platform.Rejection;
import java.util.Optional;

/**
 * What a researcher can change about a study.
 *
 * @param listed whether the home page offers it to everyone
 * @param relaxed whether players get more time for everything
 * @param roomsCount whether votes cast in rooms, where people can talk, go into the harvest
 * @param consent what players must agree to first; empty for none
 * @param prolificCode the completion code; empty if Prolific is not used
 * @param prolificRounds how many segments a participant must answer in to get it
 */
public record Settings(
        String title,
        boolean listed,
        boolean relaxed,
        boolean roomsCount,
        String consent,
        String prolificCode,
        int prolificRounds) {
    private static final int RELAXED_SLOWNESS = 4;
    private static final int MOST_TITLE_CHARACTERS = 64;
    private static final int MOST_CONSENT_CHARACTERS = 10_000;
    private static final int MOST_ROUNDS = 1_000;

    /** What is left out stays as it is. {@code tau} is the support that a passage's answer needs. */
    public record Change(
            Optional<String> title,
            Optional<Boolean> listed,
            Optional<Boolean> relaxed,
            Optional<Boolean> roomsCount,
            Optional<String> consent,
            Optional<String> prolificCode,
            Optional<Integer> prolificRounds,
            Optional<Integer> tau) {}

    /** How many times the usual time players get. */
    public int slowness() {
        return relaxed ? RELAXED_SLOWNESS : 1;
    }

    Settings with(Change change) {
        var changed = new Settings(
                checkedTitle(change.title().orElse(title)),
                change.listed().orElse(listed),
                change.relaxed().orElse(relaxed),
                change.roomsCount().orElse(roomsCount),
                change.consent().orElse(consent).strip(),
                change.prolificCode().orElse(prolificCode).strip(),
                change.prolificRounds().orElse(prolificRounds));
        if (changed.consent.length() > MOST_CONSENT_CHARACTERS || changed.consent.contains("\0")) {
            throw Rejection.badInput(
                    "A consent page is plain text of at most " + MOST_CONSENT_CHARACTERS + " characters.");
        }
        if (!changed.prolificCode.matches("[\\w-]{0,64}")) {
            throw Rejection.badInput("A completion code has only letters and digits. Paste the code, not the link.");
        }
        if (changed.prolificRounds < 1 || changed.prolificRounds > MOST_ROUNDS) {
            throw Rejection.badInput("Participants play from 1 to " + MOST_ROUNDS + " rounds.");
        }
        return changed;
    }

    public static String checkedTitle(String title) {
        if (title.isBlank()
                || title.strip().length() > MOST_TITLE_CHARACTERS
                || title.chars().anyMatch(Character::isISOControl)) {
            throw Rejection.badInput("A title is one line of 1 to " + MOST_TITLE_CHARACTERS + " characters.");
        }
        return title.strip();
    }
}
