package hunch.server.interchange;

import hunch.engine.opinionmatch.Opinion;
import java.util.List;
import java.util.Optional;

/** What a file in another tool's format has marked in one row. It is read only when it is wanted. */
public interface Marks {
    Marks UNJUDGED = Optional::empty;

    /**
     * Empty if nobody has judged the row.
     *
     * @throws IllegalArgumentException saying why these marks are not opinions
     */
    Optional<List<Opinion>> opinions();
}
