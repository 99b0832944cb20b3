package hunch.server.cli;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.platform.Json;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** Prints records: as a table for a person, and as JSON Lines for a program. */
final class Results {
    enum Format {
        JSONL,
        TABLE
    }

    @Option(
            names = "--format",
            paramLabel = "F",
            description = "jsonl or table. The default is a table in a terminal, and jsonl elsewhere.")
    Optional<Format> format = Optional.empty();

    boolean isForAPerson() {
        return format.map(Format.TABLE::equals).orElseGet(Subcommand::isTerminal);
    }

    void print(PrintWriter out, List<?> records) {
        if (!isForAPerson()) {
            records.forEach(record -> out.print(Json.write(record) + "\n"));
        } else if (!records.isEmpty()) {
            printTable(
                    out,
                    records.stream().map(Json.MAPPER::<JsonNode>valueToTree).toList());
        }
    }

    private static void printTable(PrintWriter out, List<JsonNode> records) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(records.getFirst().propertyStream().map(Map.Entry::getKey).toList());
        records.forEach(
                record -> rows.add(record.valueStream().map(Results::cell).toList()));
        String layout = IntStream.range(0, rows.getFirst().size())
                .mapToObj(column -> "%-"
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElse(1) + "s")
                .collect(Collectors.joining("  "));
        rows.forEach(row -> out.println(layout.formatted(row.toArray()).stripTrailing()));
    }

    private static String cell(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(Results::cell).collect(Collectors.joining(", "))
                : value.asText("").replaceAll("\\p{Cc}", " ");
    }
}
