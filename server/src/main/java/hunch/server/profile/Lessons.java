package hunch.server.profile;

import hunch.engine.model.Game;
import hunch.server.game.Games;
import hunch.server.game.HostedGame;
import hunch.server.problem.Asked;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Votes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/**
 * What one player's play has taught the miner: their answers that are in a harvest.
 *
 * @param news the problems on which the miner lacked one of those when they gave it
 * @param examples news first
 */
public record Lessons(int answers, int news, List<Lesson> examples) {
    private static final int SHOWN = 12;

    /** The player's accepted answers to one problem. */
    public record Lesson(String game, String text, List<Object> answers, boolean isNews) {}

    static Lessons of(Handle handle, Games games, long playerId) {
        List<Lesson> all = new ArrayList<>();
        for (long study : Asked.studiesOf(handle, playerId)) {
            var referee = Referee.of(handle, study);
            var answered = Problems.withIds(handle, Asked.of(handle, playerId, study)).stream()
                    .filter(problem ->
                            problem.standing().accepted() > 0 && problem.gold().isEmpty())
                    .toList();
            games.all().forEach(hosted -> all.addAll(in(handle, referee, hosted, answered, playerId)));
        }
        return new Lessons(
                all.stream().mapToInt(lesson -> lesson.answers().size()).sum(),
                (int) all.stream().filter(Lesson::isNews).count(),
                all.stream()
                        .sorted(Comparator.comparing(Lesson::isNews).reversed())
                        .limit(SHOWN)
                        .toList());
    }

    private static <A> List<Lesson> in(
            Handle handle, Referee referee, HostedGame<A> hosted, List<Problems.Stored> problems, long playerId) {
        var game = hosted.game();
        var ofTheGame = problems.stream()
                .filter(problem -> problem.game().equals(game.name()))
                .toList();
        var theirs = referee
                .counting(
                        handle,
                        game,
                        ofTheGame.stream().map(Problems.Stored::id).toList())
                .stream()
                .filter(cast -> cast.vote().person() == playerId && !cast.replayed())
                .collect(Collectors.groupingBy(Votes.Cast::problemId));
        return referee.ballots(handle, game, ofTheGame).stream()
                .map(ballot -> {
                    var casts = theirs.getOrDefault(ballot.problem().id(), List.of());
                    var accepted = ballot.accepted().stream()
                            .map(Ballot.Weighed::answer)
                            .filter(answer -> casts.stream()
                                    .anyMatch(cast -> cast.vote()
                                            .gives(answer, game.extraction().same())))
                            .toList();
                    return new Lesson(
                            game.name(),
                            hosted.text(ballot.problem().content()),
                            List.copyOf(accepted),
                            casts.stream().anyMatch(cast -> isNews(cast, accepted, game)));
                })
                .filter(lesson -> !lesson.answers().isEmpty())
                .toList();
    }

    /** A vote keeps only how many of its answers the miner had, so more than that must have been accepted. */
    private static <A> boolean isNews(Votes.Cast<A> cast, List<A> accepted, Game<A> game) {
        return accepted.stream()
                        .filter(answer ->
                                cast.vote().gives(answer, game.extraction().same()))
                        .count()
                > Math.round(cast.plausibility() * cast.vote().claims().size());
    }
}
