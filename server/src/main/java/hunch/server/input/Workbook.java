package hunch.server.input;

import hunch.server.platform.Rejection;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.MathContext;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The rows of an Excel workbook's one sheet of texts. */
final class Workbook {
    private static final long MOST_UNPACKED_BYTES = 500_000_000;

    /** They are held in memory, beside everything else. */
    private static final long MOST_SHARED_STRING_BYTES = Runtime.getRuntime().maxMemory() / 8;

    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, false);
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private Workbook() {}

    static <T> T read(TextFile file, Function<Iterator<Row>, T> reader) throws IOException {
        var unpacked = Files.createTempFile("hunch-workbook", ".xlsx");
        try {
            try (var bytes = file.bytes();
                    var copy = Files.newOutputStream(unpacked)) {
                new Unpacking(file, MOST_UNPACKED_BYTES).copy(bytes, copy);
            }
            try (var zip = new ZipFile(unpacked.toFile())) {
                var parts = new Unpacking(file, MOST_UNPACKED_BYTES);
                for (var entry : Collections.list(zip.entries())) {
                    if (parts.measure(zip.getInputStream(entry)) > MOST_SHARED_STRING_BYTES
                            && entry.getName().toLowerCase(Locale.ROOT).contains("sharedstrings")) {
                        throw Rejection.badInput(file.name() + " holds more text than the limit of "
                                + MOST_SHARED_STRING_BYTES / 1_000_000
                                + " MB for a workbook in this much memory; save it as CSV");
                    }
                }
            }
            try (var workbook = parsed(file, () -> new ReadableWorkbook(unpacked.toFile(), WITH_FORMATS))) {
                var sheet = parsed(file, () -> sheet(file, workbook));
                try (var rows = parsed(file, sheet::openStream)) {
                    return reader.apply(TableRows.of(file, layout(file, sheet), cellsOf(file, rows.iterator())));
                }
            }
        } catch (ZipException | EOFException _) {
            throw damaged(file);
        } finally {
            Files.delete(unpacked);
        }
    }

    private static Stream<TableRows.Cells> cellsOf(TextFile file, Iterator<org.dhatim.fastexcel.reader.Row> rows) {
        return Stream.generate(() -> parsed(
                        file,
                        () -> rows.hasNext()
                                ? Optional.of(rows.next()).map(row -> new TableRows.Cells(row.getRowNum(), cells(row)))
                                : Optional.<TableRows.Cells>empty()))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** The library meets a damaged part with exceptions of every kind. */
    private static <T> T parsed(TextFile file, Callable<T> parser) {
        try {
            return parser.call();
        } catch (Exception e) {
            throw e instanceof Rejection rejection ? rejection : damaged(file);
        }
    }

    private static Rejection damaged(TextFile file) {
        return Rejection.badInput(file.name() + " is damaged, has a password, or is not an Excel workbook");
    }

    /** The one that was asked for, or else the only one that names a column of text, or the only one with anything in it. */
    private static Sheet sheet(TextFile file, ReadableWorkbook workbook) {
        var filled = workbook.getSheets()
                .filter(sheet -> !layout(file, sheet).records().isEmpty())
                .toList();
        var naming = filled.stream()
                .filter(sheet -> file.options()
                        .sheet()
                        .map(sheet.getName()::equalsIgnoreCase)
                        .orElseGet(() -> sheet.getVisibility() == SheetVisibility.VISIBLE
                                && layout(file, sheet).namesTheText()))
                .toList();
        var candidates = naming.isEmpty() ? filled : naming;
        if (candidates.isEmpty()) {
            throw file.holdsNoTexts();
        }
        if (candidates.size() > 1 || (naming.isEmpty() && file.options().sheet().isPresent())) {
            var names = candidates.stream().map(Sheet::getName).toList();
            throw new Rejection(
                    400,
                    "choose-sheet",
                    file.name() + ": choose one of the sheets " + Columns.listed(names) + " with --sheet",
                    names);
        }
        return candidates.getFirst();
    }

    private static TableLayout layout(TextFile file, Sheet sheet) {
        try (var rows = sheet.openStream()) {
            var top = rows.map(Workbook::cells)
                    .filter(cells -> !TableLayout.isEmpty(cells))
                    .limit(TableLayout.SAMPLE_RECORDS)
                    .toList();
            int width = top.stream().mapToInt(List::size).max().orElse(0);
            return TableLayout.ofSheet(
                    file,
                    top.stream().map(cells -> TableRows.padded(cells, width)).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> cells(org.dhatim.fastexcel.reader.Row row) {
        return IntStream.range(0, row.getCellCount())
                .mapToObj(
                        index -> row.getOptionalCell(index).map(Workbook::shown).orElse(""))
                .toList();
    }

    private static String shown(Cell cell) {
        if (cell.getType() != CellType.NUMBER) {
            return ESCAPE.matcher(cell.getText())
                    .replaceAll(escape ->
                            Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
        }
        boolean isDate = Objects.toString(cell.getDataFormatString(), "")
                .replaceAll("\"[^\"]*\"|\\[[^]]*]|\\\\.", "")
                .matches("(?i).*[dy].*");
        return isDate
                ? cell.asDate().toString().replaceFirst("T00:00$", "")
                // Excel shows 15 digits, and stores 4.1 as 4.0999999999999996.
                : cell.asNumber()
                        .round(new MathContext(15))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
