package hunch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.engine.extraction.Extraction;
import hunch.engine.extraction.Vote;
import hunch.engine.model.Occupant;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.problem.SegmentId;
import hunch.server.problem.Votes;
import hunch.server.profile.Scores;
import hunch.server.storage.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(name = "wide", description = "Each command and page, on an input and on one ten times its size.")
final class Wide implements Callable<Integer> {
    private static final int PLAYED_PASSAGES = 1_000;
    private static final int VOTERS = 5_000;
    private static final List<String> PAGES =
            List.of("", "/quality", "/harvest", "/insights", "/review", "/moderation");

    @CommandLine.Mixin
    DataSets data;

    @CommandLine.Option(names = "--sentences", description = "In the smaller input. The default is ${DEFAULT-VALUE}.")
    int sentences = 1_000;

    @CommandLine.Option(
            names = "--votes",
            description = "Behind the pages, in the smaller study. The default is ${DEFAULT-VALUE}.")
    int votes = 100_000;

    private final Map<String, List<String>> rows = new LinkedHashMap<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        var texts = new Sentences(data);
        for (int times : List.of(1, 10)) {
            try (var scratch = Scratch.create()) {
                timeCommands(scratch, texts, times * sentences);
                timePages(scratch, times * votes);
            }
        }
        Benchmarks.printHeader(List.of("What", "Smaller", "Ten times that"));
        rows.forEach((what, cells) -> Benchmarks.printRow(Stream.concat(Stream.of(what), cells.stream())));
        return 0;
    }

    private void timeCommands(Scratch scratch, Sentences texts, int size) throws IOException, InterruptedException {
        var file = texts.write(scratch, size);
        var random = new Random(1);
        var answers = Files.write(
                scratch.file("answers.csv"),
                Stream.concat(
                                Stream.of("task,worker,label"),
                                IntStream.range(0, 50 * size)
                                        .mapToObj(n -> n / 5 + "," + (n % 5 * 40 + random.nextInt(40)) + ","
                                                + (random.nextInt(4) == 0 ? random.nextInt(3) : n / 5 % 3)))
                        .toList());
        time("`mine`, one line", scratch, "mine", texts.write(scratch, 1));
        time("`mine`", scratch, "mine", file);
        for (String method : List.of("dist", "cof", "cor", "lhr", "cor-dist", "lhr-dist")) {
            time("`mine --method " + method + "`", scratch, "mine", file, "--method", method);
        }
        time("`features`", scratch, "features", file);
        time("`lexicon`", scratch, "lexicon", file);
        time("`intent score`", scratch, "intent", "score", file);
        time("`aggregate`, 50 labels a sentence", scratch, "aggregate", answers);
        try (var _ = new Node(scratch.file("rows"), "1g")) {
            time("`import`", scratch, "import", file, "--study", "rows", "--data", scratch.file("rows"));
            time(
                    "`export --format hugging-face`",
                    scratch,
                    "export",
                    "--study",
                    "rows",
                    "--format",
                    "hugging-face",
                    "--out",
                    scratch.file("dataset"),
                    "--data",
                    scratch.file("rows"));
            for (String format : List.of("jsonl", "csv", "semeval", "aste", "label-studio", "doccano")) {
                time(
                        "`export --format " + format + "`",
                        scratch,
                        "export",
                        "--study",
                        "rows",
                        "--format",
                        format,
                        "--data",
                        scratch.file("rows"));
            }
        }
    }

    private void timePages(Scratch scratch, int size) throws IOException, InterruptedException {
        var folder = scratch.file("votes");
        try (var node = new Node(folder, "1g")) {
            Witness.importStudy(node, scratch, PLAYED_PASSAGES);
        }
        try (var database = Database.at(new Database.Location(folder, Optional.empty()))) {
            castVotes(database, size);
        }
        long start = System.nanoTime();
        try (var node = new Node(folder, "1g")) {
            note("`serve`, until players can join", start);
            String study = "/api/studies/" + Witness.STUDY;
            start = System.nanoTime();
            node.send("PATCH", study, "{}");
            note("The first weighing of players and recount of passages", start);
            Map<String, String> paths = new LinkedHashMap<>();
            PAGES.forEach(page -> paths.put("`GET /studies/:name" + page + "`", study + page));
            paths.put(
                    "A leaderboard",
                    "/api/play/"
                            + Json.read(node.get(study), JsonNode.class)
                                    .get("code")
                                    .asText() + "/leaderboard");
            paths.put("The dashboard's games", "/api/operations/games");
            for (var path : paths.entrySet()) {
                start = System.nanoTime();
                node.get(path.getValue());
                note(path.getKey(), start);
            }
            start = System.nanoTime();
            node.send("PATCH", study, "{\"tau\": 4}");
            note("A change of τ", start);
        }
    }

    /** Straight into the tables, as playing them would take hours. A passage's first ten count, and the rest are checks. */
    private static void castVotes(Database database, int size) {
        long study = database.read(handle -> handle.select("SELECT id FROM study WHERE name = ?", Witness.STUDY)
                .mapTo(Long.class)
                .one());
        var problems = database.read(handle -> Problems.all(handle, study, OpinionMatch.GAME.name()));
        var answer = new Opinion(Optional.of(new Span(4, 8)), List.of(), Opinion.Polarity.POSITIVE);
        for (var problem : problems) {
            database.write(handle -> {
                for (int vote = 0; vote < size / problems.size(); vote++) {
                    long voter = 1 + (problem.id() % VOTERS + vote) % VOTERS;
                    Votes.insert(
                            handle,
                            new Votes.Cast<>(
                                    problem.id(),
                                    vote < Extraction.VOTE_LIMIT,
                                    false,
                                    new SegmentId(vote, 1),
                                    0,
                                    false,
                                    Occupant.Kind.LIVE,
                                    new Vote<>(voter, List.of(new Vote.Claim<>(answer, List.of(voter + 1)))),
                                    1));
                }
                return true;
            });
        }
        database.write(handle -> {
            LongStream.rangeClosed(1, VOTERS).forEach(voter -> {
                handle.execute("INSERT INTO player (id, name, simulated) VALUES (?, 'Simulated', TRUE)", voter);
                Scores.rank(handle, study, voter, (int) voter, LocalDate.now(ZoneOffset.UTC));
            });
            return true;
        });
    }

    private void time(String what, Scratch scratch, Object... words) throws IOException, InterruptedException {
        var timed = Timed.run(scratch.file("out"), Timed.hunch("1g", words));
        note(what, "%.1f s, %d MB".formatted(timed.seconds(), timed.megabytes()));
    }

    private void note(String what, long startNanos) {
        note(what, "%.2f s".formatted((System.nanoTime() - startNanos) / 1e9));
    }

    private void note(String what, String figure) {
        System.err.println(what + ": " + figure);
        rows.computeIfAbsent(what, _ -> new ArrayList<>()).add(figure);
    }
}
