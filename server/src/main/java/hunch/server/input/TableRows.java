package hunch.server.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.Reader;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of a CSV or TSV file, or of a sheet. */
final class TableRows implements Iterator<Row> {
    record Cells(long line, List<String> cells) {}

    private final TextFile file;
    private final TableLayout layout;
    private final List<String> names;
    private final Columns columns;
    private final Iterator<Cells> records;
    private Cells last = new Cells(0, List.of());

    private TableRows(TextFile file, TableLayout layout, Stream<Cells> all) {
        this.file = file;
        this.layout = layout;
        names = layout.names();
        columns = Columns.find(file, names, layout.sample());
        if (!layout.namesTheText() && Columns.isProse(names.get(columns.text()))) {
            throw Rejection.badInput(
                    file.name()
                            + ": the first row may be a header or a text; add a header such as \"text\", or name the column with --text-column");
        }
        records = all.peek(record -> last = record)
                .filter(record -> !TableLayout.isEmpty(record.cells()))
                .skip(layout.header() + 1L)
                // Files that were joined together repeat their header.
                .filter(record -> !record.cells().equals(names))
                .iterator();
    }

    static Iterator<Row> of(TextFile file, Reader text, String head, TextFile.Format format) {
        var layout = TableLayout.of(file, head, format);
        return of(
                file,
                layout,
                layout.reader(text).stream()
                        .map(record -> new Cells(record.getStartingLineNumber(), record.getFields())));
    }

    static Iterator<Row> of(TextFile file, TableLayout layout, Stream<Cells> records) {
        return layout.records().isEmpty() ? Collections.emptyIterator() : new TableRows(file, layout, records);
    }

    /** Whether a file whose name says nothing is a table all the same, as Excel's tab-delimited text is. */
    static boolean startsWithAHeader(String head) {
        var cells = List.of(head.lines().findFirst().orElse("").split("[\t,;]"));
        return cells.size() > 1
                && cells.stream().anyMatch(Columns::isTextName)
                && cells.stream().noneMatch(cell -> Columns.isProse(cell) || cell.startsWith(" "));
    }

    static List<String> padded(List<String> cells, int width) {
        return Stream.concat(cells.stream(), Collections.nCopies(Math.max(0, width - cells.size()), "").stream())
                .toList();
    }

    @Override
    public boolean hasNext() {
        try {
            return records.hasNext();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Rejection rejection) {
                throw rejection;
            }
            long nextLine = last.line()
                    + last.cells().stream()
                            .flatMapToInt(String::chars)
                            .filter(c -> c == '\n')
                            .count()
                    + 1;
            throw file.badLine(nextLine, "a quoted cell is not closed properly; a quote inside one must be doubled");
        }
    }

    @Override
    public Row next() {
        var record = records.next();
        // A sheet does not store the empty cells that end a row, and none of its rows can be split wrongly.
        var cells = layout.isSheet() ? padded(record.cells(), names.size()) : layout.unspaced(record.cells());
        var header = layout.isSheet() ? padded(names, cells.size()) : names;
        if (cells.size() <= columns.text()
                || (cells.size() < header.size() && hasItsTextElsewhere(cells))
                || (cells.size() > header.size() && !TableLayout.isEmpty(cells.subList(header.size(), cells.size())))) {
            throw file.badLine(
                    record.line(),
                    "the row has " + cells.size() + " cells but the header has " + header.size()
                            + (cells.size() < header.size() ? "" : "; a text that holds the separator needs quotes"));
        }
        var fields = Json.MAPPER.createObjectNode();
        for (int index = 0; index < Math.min(cells.size(), header.size()); index++) {
            String name = header.get(index).strip();
            if (index != columns.text()
                    && index != columns.id().orElse(-1)
                    && !(name.isEmpty() && cells.get(index).isEmpty())) {
                fields.put(name.isEmpty() || fields.has(name) ? "column " + (index + 1) : name, cells.get(index));
            }
        }
        int idColumn = columns.id().orElse(cells.size());
        var id = Optional.of(idColumn < cells.size() ? cells.get(idColumn).strip() : "")
                .filter(given -> !given.isEmpty());
        return new Row(
                record.line(),
                id,
                names.get(columns.text()).strip(),
                cells.get(columns.text()),
                fields,
                Optional.empty());
    }

    /** A row may lack its last cells, but one that lacks an earlier cell has the rest in the wrong columns. */
    private boolean hasItsTextElsewhere(List<String> cells) {
        return !Columns.isProse(cells.get(columns.text()))
                && IntStream.range(0, columns.text())
                        .anyMatch(column -> Columns.isProse(cells.get(column)) && neverHasProse(column));
    }

    /** By the sample's whole rows, if it has any. */
    private boolean neverHasProse(int column) {
        var whole = layout.sample().stream()
                .filter(row -> row.size() >= names.size())
                .toList();
        return !whole.isEmpty()
                && whole.stream().allMatch(row -> !row.get(column).strip().contains(" "));
    }
}
