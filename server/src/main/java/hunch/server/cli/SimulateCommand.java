package hunch.server.cli;

import hunch.analytics.English;
import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.learned.Model;
import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.tagtwins.TagTwins;
import hunch.server.game.BlindRule;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.protocol.ClientMessage;
import hunch.server.simulation.Hinters;
import hunch.server.simulation.Judges;
import hunch.server.simulation.Readers;
import hunch.server.simulation.Scoreboard;
import hunch.server.simulation.Simulation;
import hunch.server.simulation.Strategy;
import hunch.server.simulation.Taggers;
import hunch.server.simulation.Truth;
import hunch.server.study.StudyRoutes;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Rehearses a study with simulated players over real WebSockets.",
        footer =
                "%nExample:%n  hunch import labelled.jsonl --study trial --rehearsal --no-gold%n  hunch simulate --study trial --truth labelled.jsonl --players 40 --seconds 30")
final class SimulateCommand extends Subcommand {
    private static final int MOST_PLAYERS = 20_000;

    @Option(names = "--study", required = true, paramLabel = "NAME", description = "A study imported with --rehearsal.")
    String study;

    @Option(
            names = "--game",
            paramLabel = "G",
            description = "opinion-match (the default), feature-guess, buy-or-not or tag-twins.")
    String game = OpinionMatch.GAME.name();

    @Option(
            names = "--room",
            paramLabel = "CODE",
            description = "Has them join this room of the study, and play when its host starts --game.")
    Optional<String> room = Optional.empty();

    @Option(
            names = "--truth",
            paramLabel = "FILE",
            description =
                    "Annotated records, or labelled posts, for honest players to answer from. Without it they follow the miner.")
    Optional<Path> truthFile = Optional.empty();

    @Option(names = "--players", required = true, paramLabel = "N", description = "How many play at once.")
    int players;

    @Option(names = "--seconds", required = true, paramLabel = "S", description = "How long they play.")
    double seconds;

    @Option(names = "--pace", paramLabel = "MS", description = "The mean time before each move. The default is 1000.")
    int pace = 1_000;

    @Option(
            names = "--accuracy",
            paramLabel = "P",
            description = "How often an honest player is right. The default is 0.8.")
    double accuracy = 0.8;

    @Option(names = "--spammers", paramLabel = "SHARE", description = "The share of players who tap at random.")
    double spammers;

    @Option(
            names = "--colluders",
            paramLabel = "SHARE",
            description = "The share who all follow one rule that needs no reading.")
    double colluders;

    @Option(
            names = "--rule",
            paramLabel = "R",
            description =
                    "The colluders' rule: first-word (the default), longest-word, no-opinion, unnamed or blanket.")
    BlindRule rule = BlindRule.FIRST_WORD;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the players' choices. The default is 1.")
    long seed = 1;

    @Option(names = "--seen", paramLabel = "FILE", description = "Gets a line for each result shown to a player.")
    Optional<Path> seenFile = Optional.empty();

    @Mixin
    ServerOptions server;

    @Mixin
    Results results;

    @Override
    void run() throws IOException, InterruptedException {
        require(players >= 1 && players <= MOST_PLAYERS, "--players must be from 1 to " + MOST_PLAYERS);
        require(seconds >= 0.001 && pace >= 0, "--seconds must be above 0, and --pace 0 or more");
        require(accuracy >= 0 && accuracy <= 1, "--accuracy must be from 0 to 1");
        require(
                spammers >= 0 && colluders >= 0 && spammers + colluders <= 1,
                "--spammers and --colluders are shares from 0 to 1, and together at most 1");
        var strategy = strategy();
        var api = server.api();
        var overview = api.get(Api.study(study), StudyRoutes.Overview.class);
        require(
                overview.rehearsal(),
                "\"" + study + "\" is a real study; simulated players may enter only one imported with --rehearsal");
        require(
                overview.games().stream().anyMatch(totals -> totals.game().equals(game) && totals.problems() > 0),
                "\"" + study + "\" has nothing to play in " + game);
        if (overview.games().stream()
                .anyMatch(totals -> totals.game().equals(game) && totals.gold() == totals.problems())) {
            err().println(
                            "Every problem has gold answers, so this play adds nothing to the harvest. To rehearse one, import with --no-gold.");
        }
        try (var seen = new PrintWriter(openSeenFile(), true)) {
            Set<String> reported = new HashSet<>();
            var scoreboard = new Scoreboard(result -> seen.println(Json.write(Map.of("segment", result))), cause -> {
                if (reported.add(cause)) {
                    err().println("A simulated player met an error: " + cause);
                }
            });
            var crowd = new Simulation.Crowd(players, spammers, colluders, pace, seed);
            var simulation = new Simulation(
                    api.servers(),
                    api.token(),
                    room.<ClientMessage>map(code ->
                                    new ClientMessage.Join(code, Optional.empty(), Optional.empty(), Optional.empty()))
                            .orElse(new ClientMessage.Queue(overview.code(), game)),
                    strategy,
                    crowd,
                    scoreboard);
            var summary = simulation.run(Duration.ofMillis(Math.round(seconds * 1_000)));
            strategy.warning().ifPresent(err()::println);
            results.print(out(), List.of(summary));
        }
    }

    private Strategy strategy() {
        if (game.equals(BuyOrNot.GAME.name())) {
            return truthFile
                    .map(path -> Judges.of(TextFile.at(path), accuracy))
                    .orElseGet(() -> Judges.of(English.load(), accuracy));
        }
        if (game.equals(TagTwins.NAME)) {
            require(truthFile.isEmpty(), "tag-twins takes no --truth");
            return new Taggers(accuracy);
        }
        var truth = truthFile.map(path -> Truth.read(TextFile.at(path)));
        if (game.equals(FeatureGuess.NAME)) {
            return new Hinters(truth, accuracy);
        }
        require(
                game.equals(OpinionMatch.GAME.name()),
                "--game must be opinion-match, feature-guess, buy-or-not or tag-twins");
        return truth.map(known -> Readers.of(known, accuracy, rule))
                .orElseGet(() -> Readers.of(English.load(), new LearnedMiner(Model.builtIn()), accuracy, rule));
    }

    private Writer openSeenFile() {
        try {
            return seenFile.isPresent() ? Files.newBufferedWriter(seenFile.get()) : Writer.nullWriter();
        } catch (IOException e) {
            throw Rejection.badInput("--seen cannot be written: " + e.getMessage());
        }
    }
}
