package hunch.server.harvest;

import hunch.server.interchange.Labelled;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** One kind of export, read a page at a time so that its size costs no memory. */
public interface Export {
    /** A line of JSON Lines, which in a table is one row or several. */
    interface Line {
        List<List<Object>> cells();
    }

    /** The line of an imported row, which other tools' formats can hold too. */
    interface RowLine extends Line {
        Labelled labelled();
    }

    /** The table's header. */
    List<String> columns();

    /** The next page, which may have no lines, or nothing after the last. */
    Optional<List<Line>> next(Handle handle);
}
