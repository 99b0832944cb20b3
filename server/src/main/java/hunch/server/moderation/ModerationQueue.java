package hunch.server.moderation;

import hunch.server.platform.Rejection;
import hunch.server.problem.Bans;
import hunch.server.study.Study;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * The players of one study who have been reported, most reported first, and those who are banned.
 *
 * @param waiting how many are reported, of whom the first are listed
 */
public record ModerationQueue(int waiting, List<Suspect> reported, List<Suspect> banned) {
    private static final int MOST_LISTED = 50;
    private static final int MOST_COMPLAINTS_LISTED = 10;

    /** The {@code player} is their pseudonym in the study's exports. */
    public record Suspect(String player, int reporters, List<Complaints.Complaint> complaints) {}

    static ModerationQueue of(Handle handle, Study study) {
        var complaints = Complaints.all(handle, study.id());
        var banned = Bans.of(handle, study.id());
        Function<Long, Suspect> suspect = player -> {
            var theirs = complaints.getOrDefault(player, List.of());
            return new Suspect(
                    study.pseudonym(player),
                    theirs.size(),
                    theirs.stream().limit(MOST_COMPLAINTS_LISTED).toList());
        };
        var reported = complaints.keySet().stream()
                .filter(player -> !banned.contains(player))
                .sorted()
                .map(suspect)
                .sorted(Comparator.comparingInt(Suspect::reporters).reversed())
                .toList();
        return new ModerationQueue(
                reported.size(),
                reported.stream().limit(MOST_LISTED).toList(),
                banned.stream().sorted().map(suspect).toList());
    }

    /** The player with that pseudonym, among all whom the study has met. */
    static long player(Handle handle, Study study, String pseudonym) {
        return handle.createQuery("""
                        SELECT player_id FROM complaint WHERE study_id = :study UNION SELECT player_id FROM ban WHERE study_id = :study
                        UNION SELECT player_id FROM score WHERE study_id = :study UNION SELECT player_id FROM asked WHERE study_id = :study""")
                .bind("study", study.id())
                .mapTo(Long.class)
                .filter(id -> study.pseudonym(id).equals(pseudonym))
                .findFirst()
                .orElseThrow(
                        () -> new Rejection(404, "no-such-player", "This study has no player with that pseudonym."));
    }
}
