package hunch.server.room;

import hunch.engine.extraction.Tally;
import hunch.server.game.HostedGame;
import hunch.server.match.Segments;
import hunch.server.problem.Problems;
import hunch.server.problem.Votes;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What was said about each problem of a room's latest heat, with no names. The hardest problems come first. */
public record Debrief(String game, List<Reviewed> problems) {
    /** It was played in so many segments, and solved or agreed on in so many. */
    public record Reviewed(String text, int played, int passed, List<Tally.Count<Object>> answers) {}

    static <A> Debrief of(Handle handle, RoomRow room, HostedGame<A> hosted) {
        var dealt = Segments.ofMatches(handle, room.studyId(), room.matches()).stream()
                .flatMap(recording -> recording.problems().stream())
                .distinct()
                .toList();
        var votes = Votes.inMatches(handle, hosted.game(), dealt, room.matches()).stream()
                .collect(Collectors.groupingBy(Votes.Cast::problemId));
        return new Debrief(
                hosted.name(),
                Problems.withIds(handle, votes.keySet()).stream()
                        .map(problem -> reviewed(hosted, problem, votes.getOrDefault(problem.id(), List.of())))
                        .sorted(Comparator.<Reviewed>comparingDouble(
                                        problem -> (double) problem.passed() / problem.played())
                                .thenComparing(Reviewed::text))
                        .toList());
    }

    private static <A> Reviewed reviewed(HostedGame<A> hosted, Problems.Stored problem, List<Votes.Cast<A>> casts) {
        var passed = casts.stream()
                .filter(cast -> cast.vote().claims().stream()
                        .anyMatch(claim -> !claim.confirmedBy().isEmpty()))
                .toList();
        var tally = hosted.game()
                .extraction()
                .tally(casts.stream().map(Votes.Cast::vote).toList());
        return new Reviewed(
                hosted.text(problem.content()),
                segments(casts),
                segments(passed),
                tally.counts().stream()
                        .map(count -> new Tally.Count<Object>(count.answer(), count.givers(), count.support()))
                        .toList());
    }

    private static int segments(List<? extends Votes.Cast<?>> casts) {
        return (int) casts.stream().map(Votes.Cast::segment).distinct().count();
    }
}
