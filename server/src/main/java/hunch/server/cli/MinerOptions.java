package hunch.server.cli;

import hunch.analytics.English;
import hunch.analytics.association.Association;
import hunch.analytics.association.Lexicon;
import hunch.analytics.association.Relevance;
import hunch.analytics.association.Reviews;
import hunch.analytics.association.Sentiment;
import hunch.analytics.association.ThesisMiner;
import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.opinion.Miner;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a way to mine. */
final class MinerOptions {
    private static final String LEARNED = "learned";

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "learned (the default), or one of the thesis's: dist, cof, cor, lhr, cor-dist, lhr-dist.")
    String method = LEARNED;

    @Mixin
    ModelOption model;

    @Option(
            names = "--corpus",
            paramLabel = "FILE",
            description =
                    "For the thesis's methods: take features, counts and the lexicon from these reviews, not from the input.")
    Optional<Path> corpus = Optional.empty();

    @Option(
            names = "--threshold",
            paramLabel = "T",
            description = "For the thesis's methods: the least relevance. The default is the thesis's best.")
    Optional<Double> threshold = Optional.empty();

    @Option(
            names = "--sentiment",
            paramLabel = "S",
            description = "For the thesis's methods: all, foa or foa* (the default).")
    Optional<String> sentiment = Optional.empty();

    /** Empty for the learned miner. */
    Optional<Association> association() {
        if (method.equalsIgnoreCase(LEARNED)) {
            Subcommand.require(
                    corpus.isEmpty() && threshold.isEmpty() && sentiment.isEmpty(),
                    "--corpus, --threshold and --sentiment are for the thesis's methods; choose one with --method");
            return Optional.empty();
        }
        var relevance = Arrays.stream(Relevance.values())
                .filter(each -> Json.name(each).equalsIgnoreCase(method))
                .findFirst()
                .orElseThrow(() -> Rejection.badInput("--method must be " + LEARNED + " or one of "
                        + Arrays.stream(Relevance.values()).map(Json::name).collect(Collectors.joining(", "))));
        Subcommand.require(model.path.isEmpty(), "--model is for the learned miner, not for --method " + method);
        Subcommand.require(threshold.orElse(0.0) >= 0, "--threshold must be 0 or more");
        return Optional.of(new Association(relevance, threshold.orElse(relevance.threshold())));
    }

    /** The input is read only if the thesis's methods need it. */
    Miner miner(Texts input) {
        return association()
                .<Miner>map(association -> thesisMiner(association, input))
                .orElseGet(() -> new LearnedMiner(model.load()));
    }

    ThesisMiner thesisMiner(Association association, Texts input) {
        var form = switch (sentiment.orElse("foa*").toLowerCase(Locale.ROOT)) {
            case "all" -> Sentiment.ALL;
            case "foa" -> Sentiment.FOA;
            case "foa*", "foa-star" -> Sentiment.FOA_STAR;
            default -> throw Rejection.badInput("--sentiment must be all, foa or foa*");
        };
        var reviews = reviews(input);
        return new ThesisMiner(reviews, association, Lexicon.grow(reviews, new Association(Relevance.LHR)), form);
    }

    Reviews reviews(Texts input) {
        var english = English.load();
        return Reviews.of(
                english,
                corpus.map(path -> Texts.of(TextFile.at(path))).orElse(input).sentences(english));
    }
}
