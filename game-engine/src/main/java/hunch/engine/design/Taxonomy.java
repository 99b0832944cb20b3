package hunch.engine.design;

import java.util.Optional;

/** The combinations that Table 4.2 and section 4.3.5 allow. */
public final class Taxonomy {
    private Taxonomy() {}

    /** Why no game can have these properties, or nothing if one can. */
    public static Optional<String> objection(
            Structure structure, Verification verification, Mechanism mechanism, int players) {
        if (structure.isAgreement() && verification == Verification.ASYMMETRIC) {
            return Optional.of("an agreement game is symmetric: all players have one role (Table 4.2)");
        }
        if (structure.isAgreement() && mechanism == Mechanism.COMPETITIVE) {
            return Optional.of("an agreement game cannot be competitive: nobody wins without a partner (Table 4.2)");
        }
        if (structure == Structure.INVERSION && verification == Verification.SYMMETRIC) {
            return Optional.of("an inversion game is asymmetric: one role hints and another guesses (Table 4.2)");
        }
        if (players < 1) {
            return Optional.of("a game needs at least one player");
        }
        if (players == 1 && structure != Structure.INPUT_AGREEMENT && structure != Structure.INVERSION) {
            return Optional.of("only input-agreement and inversion games can have a single player (section 4.3.5)");
        }
        if (players > 2 && mechanism != Mechanism.HYBRID) {
            return Optional.of("only a hybrid game can have more than two players (section 4.3.5)");
        }
        return Optional.empty();
    }
}
