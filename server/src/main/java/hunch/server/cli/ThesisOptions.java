package hunch.server.cli;

import hunch.analytics.recommendation.ThesisRecommender;
import hunch.server.platform.Rejection;
import picocli.CommandLine.Option;

/** The parameters of the thesis's recommender, under its names. */
final class ThesisOptions {
    private static final ThesisRecommender.Settings USUAL = ThesisRecommender.Settings.THESIS;
    private static final String AND_DEFAULT = " (${DEFAULT-VALUE}).";

    @Option(names = "--lambda", paramLabel = "X", description = "Similar users against similar items" + AND_DEFAULT)
    double lambda = USUAL.lambda();

    @Option(names = "--alpha", paramLabel = "X", description = "Saves against tags" + AND_DEFAULT)
    double alpha = USUAL.alpha();

    @Option(names = "--beta", paramLabel = "X", description = "Similarity against the fan factor" + AND_DEFAULT)
    double beta = USUAL.beta();

    @Option(
            names = "--gamma",
            paramLabel = "N",
            description = "Shared entries for two users' full similarity" + AND_DEFAULT)
    int gamma = USUAL.gamma();

    @Option(names = "--delta", paramLabel = "N", description = "The same for two items" + AND_DEFAULT)
    int delta = USUAL.delta();

    @Option(
            names = "--eta",
            paramLabel = "X",
            description = "The similarity that makes a user a neighbour" + AND_DEFAULT)
    double eta = USUAL.eta();

    @Option(names = "--theta", paramLabel = "X", description = "The same for an item" + AND_DEFAULT)
    double theta = USUAL.theta();

    @Option(
            names = "--epsilon",
            paramLabel = "X",
            description = "The PCOR from which a tag is not subjective" + AND_DEFAULT)
    double epsilon = USUAL.epsilon();

    ThesisRecommender.Settings settings() {
        try {
            return new ThesisRecommender.Settings(lambda, alpha, beta, gamma, delta, eta, theta, epsilon);
        } catch (IllegalArgumentException e) {
            throw Rejection.badInput(String.valueOf(e.getMessage()));
        }
    }
}
