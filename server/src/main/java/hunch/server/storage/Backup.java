package hunch.server.storage;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.argument.NullArgument;
import org.jdbi.v3.core.statement.StatementException;

/**
 * All that a server keeps, in a form that either database takes: gzipped JSON Lines. A heading comes first, and then each table as
 * an object with its columns, followed by an array for each row. The last line counts the rows.
 */
public final class Backup {
    private static final String FORMAT = "hunch-backup";
    private static final List<String> REFERRED_TO = List.of("account", "player", "study");
    private static final Set<String> OF_RUNNING_SERVERS =
            Set.of("flyway_schema_history", "pulse", "node", "study_owner", "whereabouts", "cluster_secret");
    private static final Pattern NAME = Pattern.compile("[a-z_]+");
    private static final int ROWS_AT_ONCE = 1_000;

    private Backup() {}

    /** The tables as they were at one moment. Returns how many rows there were. */
    public static long write(Database database, Path file) {
        return database.readSnapshot(handle -> {
            try (var json = Json.MAPPER.createGenerator(new GZIPOutputStream(Files.newOutputStream(file), 1 << 16))) {
                json.setRootValueSeparator(new SerializedString("\n"));
                json.writeObject(Map.of(FORMAT, Schema.latest()));
                long rows = 0;
                for (String table : tables(handle)) {
                    rows += handle.createQuery("SELECT * FROM " + table)
                            .setFetchSize(ROWS_AT_ONCE)
                            .scanResultSet((results, _) -> writeTable(json, table, results.get()));
                }
                json.writeObject(Map.of("rows", rows));
                return rows;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Fills a database that holds nothing, with all of the backup or none. Returns how many rows there were. */
    public static long restore(Path file, Database.Location target) {
        try (var lines = Json.MAPPER
                .readerFor(JsonNode.class)
                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .<JsonNode>readValues(
                        unlimited().createParser(new GZIPInputStream(Files.newInputStream(file), 1 << 16)))) {
            int version = lines.nextValue().path(FORMAT).asInt();
            if (version < 1) {
                throw damaged(file);
            }
            Schema.refuseIfNewer(file.toString(), version);
            try (var database = Database.at(target, version)) {
                return database.write(handle -> fill(handle, file, lines));
            }
        } catch (ZipException | EOFException | JsonProcessingException _) {
            throw damaged(file);
        } catch (IOException e) {
            throw Rejection.badInput(file + " cannot be read" + (Files.exists(file) ? "" : ": no such file"));
        }
    }

    /** A study's model is one long string. */
    private static JsonFactory unlimited() {
        return JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    private static long fill(Handle handle, Path file, MappingIterator<JsonNode> lines) {
        if (handle.select("SELECT COUNT(*) FROM account").mapTo(Integer.class).one() > 0) {
            throw Rejection.badInput("that database is in use; restore into a new data folder or an empty database");
        }
        try {
            long rows = 0;
            var line = lines.nextValue();
            while (line.has("table")) {
                var heading = line;
                try (var batch = handle.prepareBatch(insertion(file, heading))) {
                    for (line = lines.nextValue(); line.isArray(); line = lines.nextValue()) {
                        batch.add(line.valueStream().map(Backup::valueOf).toArray());
                        if (++rows % ROWS_AT_ONCE == 0) {
                            batch.execute();
                        }
                    }
                    batch.execute();
                }
            }
            // Reading on to the end has gzip check its sum.
            if (line.path("rows").asLong(-1) != rows || lines.hasNextValue()) {
                throw damaged(file);
            }
            return rows;
        } catch (IOException | NoSuchElementException | IllegalArgumentException | StatementException e) {
            throw new Rejection(
                    400,
                    "bad-input",
                    damaged(file).getMessage()
                            + (e instanceof StatementException
                                    ? ", or the database refused it: "
                                            + String.valueOf(e.getMessage())
                                                    .lines()
                                                    .findFirst()
                                                    .orElse("")
                                    : ""));
        }
    }

    private static String insertion(Path file, JsonNode heading) {
        var columns =
                heading.path("columns").valueStream().map(JsonNode::asText).toList();
        if (!Stream.concat(Stream.of(heading.path("table").asText()), columns.stream())
                .allMatch(NAME.asMatchPredicate())) {
            throw damaged(file);
        }
        return "INSERT INTO " + heading.path("table").asText() + " (" + String.join(", ", columns) + ") VALUES ("
                + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")";
    }

    private static Object valueOf(JsonNode cell) {
        return switch (cell.getNodeType()) {
            case STRING -> cell.textValue();
            case NUMBER -> cell.numberValue();
            case BOOLEAN -> cell.booleanValue();
            case OBJECT -> Base64.getDecoder().decode(cell.path("bytes").asText());
            default -> new NullArgument(Types.NULL);
        };
    }

    private static long writeTable(JsonGenerator json, String table, ResultSet results) throws SQLException {
        var about = results.getMetaData();
        List<String> columns = new ArrayList<>();
        for (int column = 1; column <= about.getColumnCount(); column++) {
            columns.add(about.getColumnName(column).toLowerCase(Locale.ROOT));
        }
        try {
            json.writeObject(Map.of("table", table, "columns", columns));
            long rows = 0;
            for (; results.next(); rows++) {
                var cells = new Object[columns.size()];
                for (int column = 0; column < cells.length; column++) {
                    var cell = results.getObject(column + 1);
                    cells[column] = cell instanceof byte[] bytes ? Map.of("bytes", bytes) : cell;
                }
                json.writeObject(cells);
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those that others refer to come first. */
    private static List<String> tables(Handle handle) {
        var all = handle.select(
                        "SELECT LOWER(table_name) FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA AND table_type = 'BASE TABLE' ORDER BY 1")
                .mapTo(String.class)
                .list();
        return Stream.concat(REFERRED_TO.stream(), all.stream())
                .distinct()
                .filter(table -> !OF_RUNNING_SERVERS.contains(table))
                .toList();
    }

    private static Rejection damaged(Path file) {
        return Rejection.badInput(file + " is not a whole backup of Hunch, so nothing was restored");
    }
}
