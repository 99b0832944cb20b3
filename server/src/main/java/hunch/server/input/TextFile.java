package hunch.server.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A file of texts, and how to read it.
 *
 * @param name what its user calls it, for messages and for its extension
 * @param format by default, told from the name and the first line
 */
public record TextFile(Path path, String name, Optional<Format> format, Optional<String> textColumn, Charset encoding) {
    public static final int MOST_ROW_CHARACTERS = 100_000;

    public enum Format {
        TEXT,
        CSV,
        TSV,
        JSONL
    }

    public static TextFile at(Path path) {
        return new TextFile(path, path.toString(), Optional.empty(), Optional.empty(), UTF_8);
    }

    /**
     * Gives the reader the rows, leaving out those that are wholly empty.
     *
     * @throws Rejection naming the file, the line and the cause
     */
    public <T> T read(Function<Iterator<Row>, T> reader) {
        return opened((text, head) -> {
            var told = format.orElseGet(() -> formatOf(head));
            if (told == Format.TEXT && textColumn.isPresent()) {
                throw Rejection.badInput(name + " is read as plain text, which has no columns");
            }
            var rows = switch (told) {
                case TEXT -> plainRows(text);
                case CSV, TSV -> TableRows.of(this, text, head, told);
                case JSONL -> new JsonRows(this, text);
            };
            if (!rows.hasNext()) {
                throw Rejection.badInput(name + " holds no texts");
            }
            return reader.apply(rows);
        });
    }

    /** Gives the reader the lines, whatever they hold. */
    public <T> T lines(Function<Stream<String>, T> reader) {
        return opened((text, head) -> reader.apply(new BufferedReader(text).lines()));
    }

    private interface Opened<T> {
        T read(CheckedReader text, String head) throws IOException;
    }

    private <T> T opened(Opened<T> reader) {
        try (var text = CheckedReader.open(this)) {
            return reader.read(text, text.head());
        } catch (IOException e) {
            throw unreadable(name, e);
        } catch (UncheckedIOException e) {
            throw unreadable(name, requireNonNull(e.getCause()));
        }
    }

    Rejection badLine(long line, String cause) {
        return Rejection.badInput(name + ", line " + line + ": " + cause);
    }

    Row row(long line, Optional<String> id, String text, ObjectNode fields) {
        if (text.length() > MOST_ROW_CHARACTERS) {
            throw badLine(line, "the text is longer than the limit of " + MOST_ROW_CHARACTERS + " characters");
        }
        if (!isStorable(text) || !isStorable(id.orElse(""))) {
            throw badLine(line, "the text holds a NUL or half of a surrogate pair");
        }
        return new Row(id.filter(given -> !given.isBlank()), text, fields);
    }

    private static boolean isStorable(String text) {
        return text.codePoints().noneMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE);
    }

    private Iterator<Row> plainRows(Reader text) {
        var lines = new AtomicLong();
        return new BufferedReader(text)
                .lines()
                .map(line -> row(lines.incrementAndGet(), Optional.empty(), line, Json.MAPPER.createObjectNode()))
                .filter(row -> !row.text().isBlank())
                .iterator();
    }

    private Format formatOf(String head) {
        String extension =
                name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "").replaceFirst("(?s).*\\.", "");
        return switch (extension) {
            case "csv" -> Format.CSV;
            case "tsv", "tab" -> Format.TSV;
            case "jsonl", "ndjson", "json" -> Format.JSONL;
            case "xls", "xlsx", "ods" -> throw Rejection.badInput(name + " is a spreadsheet; save it as CSV UTF-8");
            default ->
                head.stripLeading().startsWith("{\"")
                        ? Format.JSONL
                        : textColumn.isPresent() || TableRows.startsWithAHeader(head) ? Format.TSV : Format.TEXT;
        };
    }

    public static Rejection unreadable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return Rejection.badInput(name + ": no such file");
        }
        return Rejection.badInput(name + " cannot be read: "
                + (cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage()));
    }
}
