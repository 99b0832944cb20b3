package hunch.server.problem;

/**
 * How one player answers in one study.
 *
 * @param finds the chance that they give an answer that is right
 * @param errs the chance that they give one that somebody has proposed and is wrong
 * @param spotted whether they have shown that they do not read
 */
public record Reliability(double finds, double errs, boolean spotted) {
    static final Reliability NEWCOMER = new Reliability(0.8, 0.2, false);

    /** The log of the odds by which their giving an answer, or leaving it out, favours it. */
    double evidence(boolean gave) {
        if (spotted || finds <= errs) {
            return 0;
        }
        return gave ? Math.log(finds / errs) : Math.log((1 - finds) / (1 - errs));
    }
}
