package hunch.server.harvest;

import hunch.server.study.StudyRows;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Pages through a study's rows, in the order of their import. */
final class RowPages {
    private static final int PAGE = 500;

    private final long studyId;
    private int lastOrdinal;

    RowPages(long studyId) {
        this.studyId = studyId;
    }

    /** Empty after the last. */
    List<StudyRows.Stored> next(Handle handle) {
        var rows = StudyRows.after(handle, studyId, lastOrdinal, PAGE);
        lastOrdinal = rows.isEmpty() ? lastOrdinal : rows.getLast().ordinal();
        return rows;
    }
}
