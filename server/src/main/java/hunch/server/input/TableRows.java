package hunch.server.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.Reader;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** The rows of a CSV or TSV file. */
final class TableRows implements Iterator<Row> {
    private final TextFile file;
    private final List<String> names;
    private final Columns columns;
    private final Iterator<CsvRecord> records;
    private long nextLine = 1;

    private TableRows(TextFile file, Reader text, TableLayout layout) {
        this.file = file;
        names = layout.names();
        columns = Columns.find(file, names, layout.sample());
        if (!layout.namesTheText() && Columns.isProse(names.get(columns.text()))) {
            throw Rejection.badInput(
                    file.name()
                            + ": the first row may be a header or a text; add a header such as \"text\", or name the column with --text-column");
        }
        records = layout.reader(text).stream()
                .peek(record -> nextLine = record.getStartingLineNumber()
                        + record.getFields().stream()
                                .flatMapToInt(String::chars)
                                .filter(c -> c == '\n')
                                .count()
                        + 1)
                .filter(record -> !TableLayout.isEmpty(record.getFields()))
                .skip(layout.header() + 1L)
                // Files that were joined together repeat their header.
                .filter(record -> !record.getFields().equals(names))
                .iterator();
    }

    static Iterator<Row> of(TextFile file, Reader text, String head, TextFile.Format format) {
        var layout = TableLayout.of(file, head, format);
        return layout.records().isEmpty() ? Collections.emptyIterator() : new TableRows(file, text, layout);
    }

    /** Whether a file whose name says nothing is a table all the same, as Excel's tab-delimited text is. */
    static boolean startsWithAHeader(String head) {
        var cells = List.of(head.lines().findFirst().orElse("").split("[\t,;]"));
        return cells.size() > 1
                && cells.stream().anyMatch(Columns::isTextName)
                && cells.stream().noneMatch(cell -> Columns.isProse(cell) || cell.startsWith(" "));
    }

    @Override
    public boolean hasNext() {
        try {
            return records.hasNext();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Rejection rejection) {
                throw rejection;
            }
            throw file.badLine(nextLine, "a quoted cell is not closed properly; a quote inside one must be doubled");
        }
    }

    @Override
    public Row next() {
        var record = records.next();
        var cells = record.getFields();
        long line = record.getStartingLineNumber();
        if (cells.size() <= columns.text()
                || (cells.size() > names.size() && !TableLayout.isEmpty(cells.subList(names.size(), cells.size())))) {
            throw file.badLine(
                    line,
                    "the row has " + cells.size() + " cells but the header has " + names.size()
                            + "; a text that holds the separator needs quotes");
        }
        var fields = Json.MAPPER.createObjectNode();
        for (int index = 0; index < Math.min(cells.size(), names.size()); index++) {
            String name = names.get(index).strip();
            if (index != columns.text()
                    && index != columns.id().orElse(-1)
                    && !(name.isEmpty() && cells.get(index).isEmpty())) {
                fields.put(name.isEmpty() || fields.has(name) ? "column " + (index + 1) : name, cells.get(index));
            }
        }
        var id = columns.id().stream()
                .filter(index -> index < cells.size())
                .mapToObj(index -> cells.get(index).strip())
                .findFirst();
        return file.row(line, id, cells.get(columns.text()), fields);
    }
}
