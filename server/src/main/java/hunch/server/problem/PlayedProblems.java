package hunch.server.problem;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Pages through the problems of one game of one study that have votes or gold. */
public final class PlayedProblems {
    private static final int PAGE = 200;

    private final long studyId;
    private final String game;
    private long lastId = -1;

    public PlayedProblems(long studyId, String game) {
        this.studyId = studyId;
        this.game = game;
    }

    /** The next page, or nothing after the last. */
    public Optional<List<Problems.Stored>> next(Handle handle) {
        var page = Problems.playedAfter(handle, studyId, game, lastId, PAGE);
        page.forEach(problem -> lastId = problem.id());
        return page.isEmpty() ? Optional.empty() : Optional.of(page);
    }

    public Stream<List<Problems.Stored>> pages(Handle handle) {
        return Stream.iterate(next(handle), Optional::isPresent, _ -> next(handle))
                .map(Optional::orElseThrow);
    }
}
