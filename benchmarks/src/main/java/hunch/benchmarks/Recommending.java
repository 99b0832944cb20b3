package hunch.benchmarks;

import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "recommend",
        description = "Recall@20, NDCG@20 and BRAI of each method on Delicious and Last.fm.")
final class Recommending implements Callable<Integer> {
    private record Experiment(String name, boolean tags, boolean contacts, List<String> options) {}

    private static final List<Experiment> EXPERIMENTS = List.of(
            new Experiment("Default", true, true, List.of()),
            new Experiment("Default, saves alone", false, false, List.of()),
            new Experiment("Thesis 1: saves", false, false, List.of("--method=thesis", "--alpha=1", "--beta=1")),
            new Experiment(
                    "Thesis 2: and tags", true, false, List.of("--method=thesis", "--beta=1", "--no-subjective-tags")),
            new Experiment("Thesis 3: and fan factor", true, true, List.of("--method=thesis", "--no-subjective-tags")),
            new Experiment("Thesis 4: and subjective tags", true, true, List.of("--method=thesis")),
            new Experiment("Popularity", false, false, List.of("--method=popularity")));

    @CommandLine.Mixin
    DataSets data;

    @Override
    public Integer call() throws IOException {
        Benchmarks.printHeader(List.of("Method", "Delicious recall", "NDCG", "BRAI", "Last.fm recall", "NDCG", "BRAI"));
        try (var scratch = Scratch.create()) {
            for (var experiment : EXPERIMENTS) {
                List<Object> cells = new ArrayList<>(List.of(experiment.name()));
                for (String set : List.of("bookmarks/delicious/", "bookmarks/lastfm/")) {
                    List<Object> words =
                            new ArrayList<>(List.of("recommend", "--evaluate", table(set, experiment.tags(), scratch)));
                    words.addAll(experiment.options());
                    if (experiment.contacts()) {
                        words.add("--contacts=" + data.folder.resolve(set + "contacts.tsv.gz"));
                    }
                    var result = Rehearsal.command(words.toArray()).getFirst();
                    Stream.of("recall", "ndcg", "brai")
                            .forEach(name ->
                                    cells.add("%.3f".formatted(result.get(name).asDouble())));
                }
                Benchmarks.printRow(cells.stream());
            }
        }
        return 0;
    }

    /** With the tags' names in place of their numbers, and titles where the set has them. */
    private Path table(String set, boolean described, Scratch scratch) throws IOException {
        var tags = byFirstCell(set + "tags.tsv");
        var titles = byFirstCell(set + "items.tsv.gz");
        var rows = data.lines(set + "saves.tsv.gz").stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells -> Json.write(Map.of(
                        "user",
                        cells[0],
                        "item",
                        cells[1],
                        "tags",
                        Stream.of(cells[2].split(","))
                                .filter(tag -> described && !tag.isEmpty())
                                .map(tags::get)
                                .toList(),
                        "title",
                        described ? titles.getOrDefault(cells[1], "") : "")));
        return Files.write(scratch.file("saves.jsonl"), rows.toList());
    }

    private Map<String, String> byFirstCell(String path) {
        return Files.exists(data.folder.resolve(path))
                ? data.lines(path).stream()
                        .map(line -> line.split("\t", -1))
                        .collect(Collectors.toMap(cells -> cells[0], cells -> cells[1]))
                : Map.of();
    }
}
