package hunch.server.intake;

import hunch.engine.opinionmatch.Opinion;
import hunch.server.annotation.Annotations;
import hunch.server.bookmarkfile.BookmarkFile;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The start of a file, as an import would read it.
 *
 * @param column the one that holds the text, if there are columns
 * @param others those that could be chosen in its place
 * @param annotated whether it has marks that would be taken as gold
 */
public record Preview(String column, List<String> others, List<Sample> rows, boolean annotated) {
    private static final int ROWS_SHOWN = 5;
    private static final int ROWS_READ = 200;

    public record Sample(String text, List<Opinion> opinions) {}

    static Preview of(TextFile file, boolean withMarks) {
        return file.read(rows -> {
            List<Row> top = new ArrayList<>();
            while (rows.hasNext() && top.size() < ROWS_READ) {
                top.add(rows.next());
            }
            boolean marked = withMarks && top.stream().noneMatch(Annotations::isMined);
            var samples = top.stream()
                    .map(row -> new Sample(
                            row.text(), marked ? Survey.goldOf(file, row).orElse(List.of()) : List.of()))
                    .toList();
            return new Preview(
                    top.getFirst().column(),
                    top.getFirst()
                            .fields()
                            .propertyStream()
                            .filter(field -> field.getValue().isTextual())
                            .map(Map.Entry::getKey)
                            .toList(),
                    samples.stream().limit(ROWS_SHOWN).toList(),
                    samples.stream().anyMatch(sample -> !sample.opinions().isEmpty()));
        });
    }

    static Preview ofPages(TextFile file) {
        return new Preview(
                "",
                List.of(),
                BookmarkFile.read(file).stream()
                        .limit(ROWS_SHOWN)
                        .map(page -> new Sample(page.title() + ": " + page.note(), List.of()))
                        .toList(),
                false);
    }
}
