package hunch.server.harvest;

import hunch.server.problem.Problems;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Pages through the problems of one game that have votes. */
final class PlayedProblems {
    private static final int PAGE = 200;

    private final Study study;
    private final String game;
    private long lastId = -1;

    PlayedProblems(Study study, String game) {
        this.study = study;
        this.game = game;
    }

    /** What the next page of problems comes to, or nothing after the last. */
    <T> Optional<List<T>> next(Handle handle, Function<Problems.Stored, Stream<? extends T>> each) {
        var page = Problems.after(handle, study.id(), game, 1, lastId, PAGE);
        if (page.isEmpty()) {
            return Optional.empty();
        }
        lastId = page.get(page.size() - 1).id();
        return Optional.of(page.stream().<T>flatMap(each).toList());
    }

    <T> List<T> all(Handle handle, Function<Problems.Stored, Stream<? extends T>> each) {
        return Stream.generate(() -> this.<T>next(handle, each))
                .takeWhile(Optional::isPresent)
                .flatMap(page -> page.orElseThrow().stream())
                .toList();
    }
}
