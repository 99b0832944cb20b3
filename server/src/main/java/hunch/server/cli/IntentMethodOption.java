package hunch.server.cli;

import hunch.analytics.intent.IntentMethod;
import hunch.server.web.Param;
import picocli.CommandLine.Option;

/** The option that names a way to learn purchase intent. */
final class IntentMethodOption {
    @Option(
            names = "--method",
            paramLabel = "M",
            description =
                    "meaning (the default), tfidf, or paper, whose smaller feature sets are paper-grams and paper-words.")
    String name = "meaning";

    IntentMethod chosen() {
        return Param.choice("--method", "", IntentMethod.class).parser().apply(name);
    }
}
