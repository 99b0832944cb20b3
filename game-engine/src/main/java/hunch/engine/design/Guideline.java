package hunch.engine.design;

import static hunch.engine.design.Mechanism.COLLABORATIVE;
import static hunch.engine.design.Mechanism.COMPETITIVE;
import static hunch.engine.design.Mechanism.HYBRID;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Table 4.4: from what is to be collected, and by how many players, to the kinds of game that fit. */
public final class Guideline {
    private Guideline() {}

    /** Whether different people would say it in the same words (section 4.3.1). */
    public enum Information {
        OBJECTIVE,
        SUBJECTIVE
    }

    /** What a guess in a two-player inversion game is checked against. */
    public enum CheckedBy {
        PLAYERS,
        DATABASE
    }

    /** When the players play. Where the table does not say, {@code EITHER}. */
    public enum Time {
        SYNCHRONOUS,
        ASYNCHRONOUS,
        EITHER
    }

    /** A kind of game. It is {@code prerecorded} if the other role's moves come from an earlier match. */
    public record Design(Structure structure, Mechanism mechanism, Time timing, boolean prerecorded) {}

    /** The designs that fit; with {@code outputPattern}, what is collected is how players react to each other. */
    public static List<Design> designs(
            Information information, boolean outputPattern, int players, CheckedBy checkedBy) {
        return structures(information, outputPattern).stream()
                .flatMap(structure -> designs(structure, players, checkedBy))
                .toList();
    }

    private static List<Structure> structures(Information information, boolean outputPattern) {
        if (information == Information.OBJECTIVE) {
            return List.of(Structure.OUTPUT_AGREEMENT, Structure.INVERSION);
        }
        return outputPattern
                ? List.of(Structure.OUTPUT_OPTIMISATION)
                : List.of(Structure.INPUT_AGREEMENT, Structure.INVERSION);
    }

    private static Stream<Design> designs(Structure structure, int players, CheckedBy checkedBy) {
        if (players > 2) {
            return each(structure, Time.SYNCHRONOUS, false, HYBRID);
        }
        if (players == 1 && structure == Structure.INVERSION) {
            return each(structure, Time.EITHER, true, COLLABORATIVE, HYBRID);
        }
        if (players < 2) {
            return Stream.empty();
        }
        if (structure == Structure.OUTPUT_OPTIMISATION) {
            return each(structure, Time.EITHER, false, COLLABORATIVE, COMPETITIVE);
        }
        return structure == Structure.INVERSION && checkedBy == CheckedBy.DATABASE
                ? each(structure, Time.ASYNCHRONOUS, false, COMPETITIVE)
                : each(structure, Time.SYNCHRONOUS, false, COLLABORATIVE);
    }

    private static Stream<Design> each(Structure structure, Time time, boolean prerecorded, Mechanism... mechanisms) {
        return Arrays.stream(mechanisms).map(mechanism -> new Design(structure, mechanism, time, prerecorded));
    }
}
