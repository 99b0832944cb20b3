package hunch.engine.model;

import java.util.Optional;

/** Why a move does not count. Programs may rely on the code; the message is for the player. */
public record Refusal(String code, String message) {
    public static final Refusal OUT_OF_TURN = new Refusal("out-of-turn", "That move is not open to you now.");
    public static final Refusal TOO_LATE = new Refusal("too-late", "That round was over, so the move did not count.");

    public static Refusal invalid(String message) {
        return new Refusal("invalid-answer", message);
    }

    public Optional<Refusal> when(boolean condition) {
        return condition ? Optional.of(this) : Optional.empty();
    }
}
