package hunch.server.input;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.server.interchange.Marks;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One row of a file: its id if it has one, its text as it came, and its other columns.
 *
 * @param column the name of the one that holds the text; empty where there are no columns
 * @param marks what another tool's format has marked in it
 */
public record Row(
        long line, Optional<String> id, String column, String text, ObjectNode fields, Optional<Marks> marks) {
    public static Stream<Row> stream(Iterator<Row> rows) {
        return Stream.generate(() -> rows).takeWhile(Iterator::hasNext).map(Iterator::next);
    }
}
