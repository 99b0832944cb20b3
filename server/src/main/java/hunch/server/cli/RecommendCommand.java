package hunch.server.cli;

import hunch.analytics.recommendation.Community;
import hunch.analytics.recommendation.HeldOut;
import hunch.analytics.recommendation.LearnedRecommender;
import hunch.analytics.recommendation.Popularity;
import hunch.analytics.recommendation.Recommendation;
import hunch.analytics.recommendation.Recommender;
import hunch.analytics.recommendation.SubjectiveLexicon;
import hunch.analytics.recommendation.ThesisRecommender;
import hunch.analytics.text.WordNet;
import hunch.server.bookmark.CommunityTables;
import hunch.server.platform.Json;
import hunch.server.web.Param;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "recommend",
        description = "Recommends items to each user from what all have saved, tagged and followed.",
        footer =
                "%nExample:%n  hunch recommend saves.csv --contacts follows.csv%n  hunch recommend saves.csv --evaluate")
final class RecommendCommand extends Subcommand {
    private static final int HIGHEST_TOP = 1_000;

    enum Method {
        LEARNED,
        THESIS,
        POPULARITY
    }

    private record Offers(String user, List<Recommendation> items) {}

    private record Offer(String user, String item, double score, String reason) {}

    private record Measured(Method method, int top, double recall, double ndcg, double brai) {}

    @Parameters(
            paramLabel = "FILE",
            description = "A table with the columns user and item, and perhaps tags (with commas between) and title.")
    Path path;

    @Option(
            names = "--contacts",
            paramLabel = "FILE",
            description = "A table with the columns user and contact: whom each follows.")
    Optional<Path> contacts = Optional.empty();

    @Option(names = "--top", paramLabel = "N", description = "How many items for each user. The default is 20.")
    int top = 20;

    @Option(names = "--method", paramLabel = "M", description = "learned (the default), thesis or popularity.")
    String methodName = "learned";

    @Option(names = "--no-subjective-tags", description = "Take no tag for subjective.")
    boolean withoutSubjectiveTags;

    @Option(
            names = "--evaluate",
            description = "Hide a fifth of each user's saves, and give recall, NDCG and BRAI beside popularity's.")
    boolean evaluate;

    @Option(names = "--seed", paramLabel = "N", description = "Which fifth is hidden. The default is ${DEFAULT-VALUE}.")
    int seed = HeldOut.USUAL_SEED;

    @Option(
            names = "--omega",
            paramLabel = "X",
            description = "The score that BRAI takes for a prediction. The default is ${DEFAULT-VALUE}.")
    double omega = HeldOut.USUAL_OMEGA;

    @CommandLine.ArgGroup(validate = false, heading = "%nFor --method thesis:%n")
    ThesisOptions thesis = new ThesisOptions();

    @Mixin
    TableOptions table;

    @Mixin
    Results results;

    @Override
    void run() {
        require(top >= 1 && top <= HIGHEST_TOP, "--top is from 1 to " + HIGHEST_TOP);
        var method = Param.choice("--method", "", Method.class).parser().apply(methodName);
        require(
                method == Method.THESIS || thesis.settings().equals(ThesisRecommender.Settings.THESIS),
                "--lambda, --alpha and the like need --method thesis");
        thesis.settings();
        var lexicon = CompletableFuture.supplyAsync(() -> new SubjectiveLexicon(new WordNet()));
        Predicate<String> subjective =
                tag -> !withoutSubjectiveTags && lexicon.join().has(tag);
        var file = table.file(path, CommunityTables.USER);
        var community =
                new CommunityTables().read(file, contacts.map(other -> table.file(other, CommunityTables.USER)));
        if (evaluate) {
            var heldOut = file.naming(() -> new HeldOut(community, seed));
            results.print(
                    out(),
                    Stream.of(method, Method.POPULARITY)
                            .distinct()
                            .map(each -> {
                                var accuracy = heldOut.accuracy(
                                        file.naming(() -> fit(each, heldOut.rest(), subjective)), top, omega);
                                return new Measured(
                                        each,
                                        top,
                                        Json.rounded(accuracy.recall()),
                                        Json.rounded(accuracy.ndcg()),
                                        Json.rounded(accuracy.brai()));
                            })
                            .toList());
        } else {
            print(
                    community.users(),
                    file.naming(() -> fit(method, community, subjective)).forEveryone(top));
        }
    }

    private Recommender fit(Method method, Community community, Predicate<String> lexicon) {
        return switch (method) {
            case LEARNED -> LearnedRecommender.fit(community, lexicon);
            case THESIS -> new ThesisRecommender(community, lexicon, thesis.settings());
            case POPULARITY -> new Popularity(community);
        };
    }

    private void print(List<String> users, List<List<Recommendation>> lists) {
        var offers = IntStream.range(0, users.size())
                .mapToObj(user -> new Offers(
                        users.get(user),
                        lists.get(user).stream()
                                .map(each -> new Recommendation(
                                        each.item(), Math.rint(each.score() * 1e6) / 1e6, each.reason()))
                                .toList()));
        results.print(
                out(),
                results.isForAPerson()
                        ? offers.flatMap(line -> line.items().stream()
                                        .map(each -> new Offer(line.user(), each.item(), each.score(), each.reason())))
                                .toList()
                        : offers.toList());
    }
}
