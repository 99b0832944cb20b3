package hunch.server.harvest;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** One kind of export, read a page at a time so that its size costs no memory. */
public interface Export {
    /** A line of JSON Lines, which in a table is one row or several. */
    interface Line {
        List<List<Object>> cells();
    }

    /** The table's header. */
    List<String> columns();

    /** The next page, which may have no lines, or nothing after the last. */
    Optional<List<Line>> next(Handle handle);
}
