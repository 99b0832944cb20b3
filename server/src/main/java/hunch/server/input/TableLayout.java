package hunch.server.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import hunch.engine.extraction.Extraction;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One guess at how a table was saved, and the start of the file as that guess reads it.
 *
 * @param header the index among {@code records} of the header, below any title
 */
record TableLayout(char separator, char quote, List<List<String>> records, int header, boolean namesTheText) {
    static final int SAMPLE_RECORDS = 200;
    private static final int MOST_TITLE_RECORDS = 20;
    /** No text holds it, so nothing is taken for quoted: many programs write TSV that way. */
    private static final char NO_QUOTE = '\uFFFF';

    /** The guess that fits the start of the file best; among equals, the one that the format suggests. */
    static TableLayout of(TextFile file, String head, TextFile.Format format) {
        List<TableLayout> guesses = new ArrayList<>();
        (format == TextFile.Format.TSV ? "\t,;|" : ",;\t|")
                .chars()
                .forEach(separator -> guesses.add(guess(file, head, (char) separator, '"')));
        if (format == TextFile.Format.TSV) {
            var unquoted = guess(file, head, '\t', NO_QUOTE);
            guesses.add(
                    unquoted.fit() > guesses.getFirst().fit()
                                    || (unquoted.fit() == guesses.getFirst().fit()
                                            && (hasStrayQuotes(unquoted.sample().stream())
                                                    || hasThemLater(file, unquoted)))
                            ? 0
                            : guesses.size(),
                    unquoted);
        }
        return Collections.max(
                guesses,
                Comparator.comparing(TableLayout::namesTheText)
                        .thenComparing(layout -> layout.names().size() > 1 && layout.fit() > 0.5)
                        .thenComparingDouble(TableLayout::fit));
    }

    static TableLayout ofSheet(TextFile file, List<List<String>> records) {
        return of(file, NO_QUOTE, NO_QUOTE, records);
    }

    boolean isSheet() {
        return separator == NO_QUOTE;
    }

    CsvReader<CsvRecord> reader(Reader text) {
        return reader(separator, quote).trimWhitespacesAroundQuotes(isSpaced()).ofCsvRecord(text);
    }

    List<String> unspaced(List<String> cells) {
        return isSpaced()
                ? cells.stream()
                        .map(cell -> cell.startsWith(" ") ? cell.substring(1) : cell)
                        .toList()
                : cells;
    }

    /** Whether a space follows each separator, as when a table is typed. It is then no part of the cell. */
    private boolean isSpaced() {
        return !isSheet()
                && names().size() > 1
                && names().get(1).startsWith(" ")
                && names().stream().skip(1).allMatch(name -> name.startsWith(" "));
    }

    List<String> names() {
        return records.isEmpty() ? List.of() : records.get(header);
    }

    List<List<String>> sample() {
        return records.isEmpty() ? List.of() : records.subList(header + 1, records.size());
    }

    static boolean isEmpty(List<String> cells) {
        for (String cell : cells) {
            if (!cell.isBlank()) {
                return false;
            }
        }
        return true;
    }

    /** The share of rows that are as wide as the header. */
    private double fit() {
        return (double) sample().stream()
                        .filter(row -> row.size() == names().size())
                        .count()
                / Math.max(1, sample().size());
    }

    /** A quoting writer ends with a quote every cell that it starts with one. */
    private static boolean hasStrayQuotes(Stream<List<String>> rows) {
        return rows.flatMap(List::stream).anyMatch(cell -> cell.startsWith("\"") && !cell.endsWith("\""));
    }

    /** Past the sample, such a quote could also open a cell of several lines, but then those would be of other widths. */
    private static boolean hasThemLater(TextFile file, TableLayout unquoted) {
        Function<Stream<String>, Stream<List<String>>> rows = lines -> lines.filter(line -> !line.isBlank())
                .skip(unquoted.header())
                .map(line -> List.of(line.split("\t", -1)));
        return unquoted.names().size() > 1
                && Files.isRegularFile(file.path())
                && file.lines(lines -> hasStrayQuotes(
                        lines.filter(line -> line.indexOf('"') >= 0).map(line -> List.of(line.split("\t", -1)))))
                && file.lines(lines -> rows.apply(lines)
                        .allMatch(row -> row.size() == unquoted.names().size()));
    }

    private static TableLayout guess(TextFile file, String head, char separator, char quote) {
        List<List<String>> records = new ArrayList<>();
        try (var reader = reader(separator, quote).allowUnclosedQuote(true).ofCsvRecord(head)) {

            reader.stream()
                    .map(CsvRecord::getFields)
                    .filter(cells -> !isEmpty(cells))
                    .limit(SAMPLE_RECORDS)
                    .forEach(records::add);
        } catch (CsvParseException | IOException _) {
            // A wrong guess breaks at once. Under the right one, reading the rows will name the line.
        }
        return of(file, separator, quote, records);
    }

    private static TableLayout of(TextFile file, char separator, char quote, List<List<String>> records) {
        // A title fills fewer cells than the rows do, though a spreadsheet pads it to their width.
        long usualFilled = records.isEmpty()
                ? 0
                : Extraction.mostFrequent(
                        records.stream().map(TableLayout::filled).toList());
        var top = IntStream.range(0, Math.min(records.size(), MOST_TITLE_RECORDS))
                .boxed()
                .toList();
        var naming = top.stream()
                .filter(index -> records.get(index).stream().anyMatch(name -> Columns.isTextName(file, name)))
                .toList();
        Predicate<Integer> fillsItsRow = index ->
                filled(records.get(index)) >= Math.min(2, usualFilled) && filled(records.get(index)) * 2 > usualFilled;
        var named = naming.stream()
                .filter(fillsItsRow)
                .filter(index -> naming.stream()
                        .noneMatch(later -> later > index && isHeaderBelow(records.get(index), records.get(later))))
                .findFirst()
                .or(() -> naming.stream()
                        .findFirst()
                        .filter(index -> index == 0
                                && records.getFirst().size() == 1
                                && top.stream()
                                        .noneMatch(other -> other > 0
                                                && fillsItsRow.test(other)
                                                && records.get(other).stream().noneMatch(Columns::isProse))));
        int header =
                named.or(() -> top.stream().filter(fillsItsRow).findFirst()).orElse(0);
        return new TableLayout(separator, quote, records, header, named.isPresent());
    }

    /** A title such as "Customer reviews, May" names a text too, but the header has more cells, and only names. */
    private static boolean isHeaderBelow(List<String> title, List<String> row) {
        return filled(row) > filled(title)
                && title.stream().anyMatch(cell -> cell.strip().contains(" "))
                && row.stream().noneMatch(cell -> Columns.isProse(cell) || cell.matches("[\\s\\p{Punct}]*\\d.*"));
    }

    private static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    private static CsvReader.CsvReaderBuilder reader(char separator, char quote) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }
}
