package hunch.engine.model;

import hunch.engine.extraction.Standing;
import java.util.Comparator;

/** eSel: the order in which open problems are asked. */
public record ProblemSelection(Comparator<Standing> order, boolean mayAskAgain) {
    /** Finishes what has been started, and never asks a person the same problem twice. */
    public static final ProblemSelection NEAREST_TO_SETTLED = new ProblemSelection(
            Comparator.comparingInt(Standing::support)
                    .thenComparingInt(Standing::givers)
                    .reversed(),
            false);

    /** Lets a person meet a problem again in a later match, once they have met all the others. */
    public ProblemSelection askingAgain() {
        return new ProblemSelection(order, true);
    }
}
