package hunch.server.privacy;

import hunch.engine.model.Occupant;
import hunch.server.bookmark.Bookmarks;
import hunch.server.bookmark.Shelves;
import hunch.server.bookmarkfile.Bookmark;
import hunch.server.challenge.Attempts;
import hunch.server.challenge.Withdrawals;
import hunch.server.cluster.Nodes;
import hunch.server.game.Games;
import hunch.server.match.PlayTotals;
import hunch.server.match.Recording;
import hunch.server.match.Segments;
import hunch.server.moderation.Complaints;
import hunch.server.participant.Participants;
import hunch.server.player.Player;
import hunch.server.player.Players;
import hunch.server.problem.Asked;
import hunch.server.problem.Bans;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Reports;
import hunch.server.problem.Votes;
import hunch.server.profile.Achievements;
import hunch.server.profile.Scores;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Everything that is stored about one player. */
public record PlayerData(
        String name,
        Achievements achievements,
        List<InStudy> studies,
        List<Bookmark> bookmarks,
        List<String> follows,
        List<String> dismissed) {
    /** The {@code pseudonym} is what the study's exports call them. */
    public record InStudy(
            String title,
            String pseudonym,
            Optional<Participants.Participation> participation,
            List<Reports.Reason> reports,
            List<Round> rounds,
            List<Attempts.Attempted> challenges) {}

    public record Round(String game, String finished, List<String> shown, List<Recording.TimedMove> moves) {}

    static PlayerData of(Handle handle, Games games, Player player, LocalDate today) {
        return new PlayerData(
                player.name(),
                Achievements.of(handle, player.id(), today),
                studiesOf(handle, player).stream()
                        .map(id -> inStudy(handle, games, Studies.withId(handle, id), player.id()))
                        .toList(),
                Bookmarks.of(handle, player.id()),
                Shelves.namesFollowedBy(handle, player.id()),
                List.copyOf(Shelves.dismissedBy(handle, player.id())));
    }

    /** Returns the studies that they had played. What they confirmed of other people's answers stays confirmed. */
    static Set<Long> erase(Handle handle, Games games, Player player) {
        var studies = studiesOf(handle, player);
        for (long study : studies) {
            // What a banned player confirmed must not count again once nobody can tell that it was them.
            Votes.erase(handle, study, player.id(), !Bans.of(handle, study).contains(player.id()));
            Bans.set(handle, study, player.id(), false);
            Segments.erase(handle, study, player.id());
            Reports.erase(handle, study, player.id());
            Referee.erase(handle, study, player.id());
            Withdrawals.apply(handle, study, games.featureGuess().game());
            var referee = Referee.of(handle, study);
            Problems.withIds(handle, Asked.of(handle, player.id(), study))
                    .forEach(problem ->
                            referee.recount(handle, games.named(problem.game()).game(), problem.id()));
        }
        Asked.erase(handle, player.id());
        Bookmarks.erase(handle, player.id());
        PlayTotals.erase(handle, player.id());
        Nodes.erase(handle, player.id());
        Attempts.erase(handle, player.id());
        Complaints.erase(handle, player.id());
        Scores.erase(handle, player.id());
        Participants.erase(handle, player.id());
        Players.erase(handle, player.id());
        return studies;
    }

    private static InStudy inStudy(Handle handle, Games games, Study study, long playerId) {
        var rounds = Segments.of(handle, study.id(), playerId).stream()
                .filter(segment -> segment.recording().seats().stream()
                        .anyMatch(seat -> seat.occupant().equals(Occupant.live(playerId))))
                .map(segment -> new Round(
                        segment.game(),
                        Instant.ofEpochMilli(segment.finishedAt()).toString(),
                        Problems.withIds(handle, segment.recording().problems()).stream()
                                .map(problem -> games.named(segment.game()).text(problem.content()))
                                .toList(),
                        segment.recording().movesOf(playerId)));
        return new InStudy(
                study.title(),
                study.pseudonym(playerId),
                Participants.of(handle, study.id(), playerId),
                Stream.concat(
                                Reports.by(handle, study.id(), playerId).stream(),
                                Complaints.by(handle, study.id(), playerId).stream())
                        .toList(),
                rounds.toList(),
                Attempts.of(handle, study.id(), playerId));
    }

    private static Set<Long> studiesOf(Handle handle, Player player) {
        var studies = new TreeSet<>(Asked.studiesOf(handle, player.id()));
        studies.addAll(Participants.studiesOf(handle, player.id()));
        studies.addAll(Attempts.studiesOf(handle, player.id()));
        return studies;
    }
}
