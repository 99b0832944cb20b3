package hunch.server.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hunch.analytics.corpus.LineFormat;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.GZIPInputStream;

/** A file of texts, and how to read it. The {@code name} is what its user calls it, for messages and for its extension. */
public record TextFile(Path path, String name, Options options) {
    public static final int MOST_ROW_CHARACTERS = 100_000;

    /** JSON is also Label Studio's and doccano's, which are told by their fields. */
    public enum Format {
        TEXT,
        CSV,
        TSV,
        XLSX,
        JSON,
        JSONL,
        SEMEVAL,
        ASTE
    }

    /** By default, the format is told from the name and the first line, the text is found by itself, and the encoding is UTF-8. */
    public record Options(
            Optional<Format> format, Optional<String> textColumn, Optional<String> encoding, Optional<String> sheet) {
        public static final Options NONE =
                new Options(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    private interface Opened<T> {
        T read(CheckedReader text, String head) throws IOException;
    }

    public static TextFile at(Path path) {
        return new TextFile(path, path.toString(), Options.NONE);
    }

    /**
     * Gives the reader the rows, leaving out those that are wholly empty.
     *
     * @throws Rejection naming the file, the line and the cause
     */
    public <T> T read(Function<Iterator<Row>, T> reader) {
        if (isWorkbook()) {
            try {
                return Workbook.read(this, rows -> reader.apply(checked(new ExportedRows(this, rows), () -> {})));
            } catch (IOException e) {
                throw unreadable(name, e);
            }
        }
        if (options.format().isEmpty() && extension().matches("xls|ods|numbers")) {
            throw Rejection.badInput(
                    name + " is a kind of spreadsheet that cannot be read; save it as xlsx or CSV UTF-8");
        }
        return opened((text, head) -> reader.apply(checked(rows(text, head), text::startRecord)));
    }

    public void forEach(Consumer<Row> action) {
        read(rows -> {
            rows.forEachRemaining(action);
            return true;
        });
    }

    /** Gives the reader the lines, whatever they hold. */
    public <T> T lines(Function<Stream<String>, T> reader) {
        return opened((text, _) -> reader.apply(new BufferedReader(text).lines()));
    }

    public TextFile withTextColumn(String column) {
        return new TextFile(
                path, name, new Options(options.format(), Optional.of(column), options.encoding(), options.sheet()));
    }

    /** The start of its text. */
    public String head() {
        return opened((_, head) -> head);
    }

    /** The first that is not blank, or its start if it is very long. */
    public Optional<String> firstLine() {
        return head().lines().filter(line -> !line.isBlank()).findFirst();
    }

    public boolean isWorkbook() {
        return options.format().map(Format.XLSX::equals).orElse(extension().matches("xls[xm]"));
    }

    public Rejection badLine(long line, String cause) {
        return Rejection.badInput(name + ", line " + line + ": " + cause);
    }

    /** For parsers whose refusals name the line but not the file. */
    public <T> T naming(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw Rejection.badInput(name + ", " + e.getMessage());
        }
    }

    public static Rejection unreadable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return Rejection.badInput(name + ": no such file");
        }
        return Rejection.badInput(name + " cannot be read: "
                + (cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage()));
    }

    Rejection holdsNoTexts() {
        return Rejection.badInput(name + " holds no texts");
    }

    Charset encoding() {
        try {
            return options.encoding().map(Charset::forName).orElse(UTF_8);
        } catch (IllegalArgumentException _) {
            throw Rejection.badInput("\"" + options.encoding().orElse("") + "\" is not a known encoding");
        }
    }

    boolean isPacked() {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    InputStream bytes() throws IOException {
        var bytes = Files.newInputStream(path);
        try {
            return isPacked() ? new GZIPInputStream(bytes, 1 << 16) : bytes;
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    private <T> T opened(Opened<T> reader) {
        try (var text = new CheckedReader(this)) {
            return reader.read(text, text.head());
        } catch (IOException e) {
            throw unreadable(name, e);
        } catch (UncheckedIOException e) {
            throw unreadable(name, requireNonNull(e.getCause()));
        }
    }

    private Iterator<Row> rows(Reader text, String head) throws IOException {
        var told = options.format().orElseGet(() -> formatOf(head));
        if (told == Format.TEXT && options.textColumn().isPresent()) {
            throw Rejection.badInput(name + " is read as plain text, which has no columns");
        }
        return switch (told) {
            case TEXT -> plainRows(text).iterator();
            case CSV, TSV, XLSX -> new ExportedRows(this, TableRows.of(this, text, head, told));
            case JSON, JSONL -> new JsonRows(this, text, head);
            case SEMEVAL -> AnnotatedRows.semEval(this, text);
            case ASTE -> AnnotatedRows.aste(this, plainRows(text));
        };
    }

    private Iterator<Row> checked(Iterator<Row> rows, Runnable afterEach) {
        if (!rows.hasNext()) {
            throw holdsNoTexts();
        }
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(rows, Spliterator.ORDERED), false)
                .map(row -> {
                    if (row.text().length() > MOST_ROW_CHARACTERS) {
                        throw badLine(
                                row.line(),
                                "the text is longer than the limit of " + MOST_ROW_CHARACTERS + " characters");
                    }
                    if (!isStorable(row.text()) || !isStorable(row.id().orElse(""))) {
                        throw badLine(row.line(), "the text holds a NUL or half of a surrogate pair");
                    }
                    afterEach.run();
                    return row;
                })
                .iterator();
    }

    public static boolean isStorable(String text) {
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int point = text.codePointAt(at);
            if (point == 0 || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
                return false;
            }
        }
        return true;
    }

    private static Stream<Row> plainRows(Reader text) {
        var lines = new AtomicLong();
        return new BufferedReader(text)
                .lines()
                .map(line -> new Row(
                        lines.incrementAndGet(),
                        Optional.empty(),
                        "",
                        line,
                        Json.MAPPER.createObjectNode(),
                        Optional.empty()))
                .filter(row -> !row.text().isBlank());
    }

    private String extension() {
        return name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "").replaceFirst("(?s).*\\.", "");
    }

    private Format formatOf(String head) {
        String start = head.stripLeading();
        return switch (extension()) {
            case "csv" -> Format.CSV;
            case "tsv", "tab" -> Format.TSV;
            case "jsonl", "ndjson", "json" -> Format.JSON;
            case "xml" -> Format.SEMEVAL;
            default -> {
                if (Pattern.compile("(\\[\\s*)?\\{\\s*\"").matcher(start).lookingAt()) {
                    yield Format.JSON;
                }
                if (start.startsWith("<?xml")) {
                    yield Format.SEMEVAL;
                }
                if (start.lines().findFirst().flatMap(LineFormat::startingWith).equals(Optional.of(LineFormat.ASTE))) {
                    yield Format.ASTE;
                }
                yield options.textColumn().isPresent() || TableRows.startsWithAHeader(head) ? Format.TSV : Format.TEXT;
            }
        };
    }
}
