package hunch.benchmarks;

import hunch.analytics.English;
import hunch.analytics.learned.Model;
import hunch.engine.extraction.Standing;
import hunch.engine.extraction.Vote;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.server.game.BlindRule;
import hunch.server.game.HostedOpinionMatch;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.simulation.Readers;
import hunch.server.simulation.Strategy;
import hunch.server.simulation.Truth;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "selection",
        description =
                "The segments that settle 95%% of 200 passages on a real server, beside uniform choice with no retirement.")
final class Selection implements Callable<Integer> {
    private static final int SENTENCES = 200;
    private static final int WANTED = SENTENCES * 95 / 100;
    private static final int PLAYERS = 40;
    private static final double ACCURACY = 0.8;
    private static final int UNIFORM_RUNS = 20;

    @CommandLine.Mixin
    DataSets data;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var english = English.load();
        Benchmarks.printHeader(List.of("Sentences", "Hunch", "Uniform choice", "Share, %"));
        for (String set : List.of("14lap", "14res", "15res")) {
            try (var server = new Rehearsal(Model.builtIn())) {
                var trial = Trial.of(
                        server,
                        "trial",
                        data.aste(set, "train").stream()
                                .filter(text -> text.text().length() < 300)
                                .distinct()
                                .limit(SENTENCES)
                                .toList());
                long ours = onTheServer(trial);
                var readers = Readers.of(Truth.read(TextFile.at(trial.file())), ACCURACY, BlindRule.FIRST_WORD);
                double uniform = IntStream.range(0, UNIFORM_RUNS)
                        .map(seed -> uniformly(trial, readers, english, new Random(seed)))
                        .average()
                        .orElseThrow();
                Benchmarks.printRow(Stream.of(set, ours, Math.round(uniform), Benchmarks.percent(ours / uniform)));
            }
        }
        return 0;
    }

    /** Hidden checks and segments with stand-ins count too. */
    private static long onTheServer(Trial trial) throws IOException, InterruptedException {
        var playing = CompletableFuture.runAsync(
                () -> trial.simulate("--players", PLAYERS, "--seconds", 30, "--pace", 300, "--accuracy", ACCURACY),
                Thread::startVirtualThread);
        while (Json.MAPPER
                        .readTree(trial.server().request("GET", trial.study(), ""))
                        .at("/games/0/settled")
                        .asInt()
                < WANTED) {
            if (playing.isDone()) {
                throw new IllegalStateException("the simulation ended before enough was settled");
            }
            Thread.sleep(20);
        }
        var reached = Instant.now();
        playing.join();
        return trial.export("--what", "segments").stream()
                .filter(segment ->
                        !Instant.parse(segment.get("finished").asText()).isAfter(reached))
                .count();
    }

    /** The same readers and rule, with two new people in each segment. A passage that was once settled stays so. */
    private static int uniformly(Trial trial, Readers readers, English english, Random random) {
        Map<String, List<Vote<Opinion>>> votes = new HashMap<>();
        Set<String> settled = new HashSet<>();
        var referee = new Referee(0, Map.of(), Map.of(), Set.of(), false);
        var problem = new Problems.Stored(0, "", "", Optional.empty(), false, Standing.UNPLAYED);
        int segments = 0;
        for (; settled.size() < WANTED; segments++) {
            String text = trial.truth().get(random.nextInt(SENTENCES)).text();
            var pair = Stream.generate(() -> readers.read(
                                    text, HostedOpinionMatch.tokens(english, text), Strategy.Temper.HONEST, random)
                            .orElseThrow()
                            .answers())
                    .limit(2)
                    .toList();
            var cast = votes.computeIfAbsent(text, _ -> new ArrayList<>());
            cast.add(vote(2L * segments, pair.getFirst(), pair.getLast()));
            cast.add(vote(2L * segments + 1, pair.getLast(), pair.getFirst()));
            if (new Ballot<>(OpinionMatch.GAME, referee, problem, cast)
                            .standing()
                            .state()
                    == Standing.State.SETTLED) {
                settled.add(text);
            }
        }
        return segments;
    }

    private static Vote<Opinion> vote(long person, List<Opinion> own, List<Opinion> partners) {
        return new Vote<>(
                person,
                own.stream()
                        .map(answer -> new Vote.Claim<>(
                                answer,
                                partners.stream().anyMatch(answer::matches) ? List.of(person ^ 1) : List.<Long>of()))
                        .toList());
    }
}
