package hunch.server.problem;

import hunch.engine.extraction.Standing;
import hunch.engine.model.Game;
import hunch.server.platform.Rejection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * What a study weighs its votes by, and its SQL.
 *
 * @param thresholds τ by game
 * @param players each one's reliability, as last estimated
 * @param roomsCount whether votes cast in rooms are let in
 */
public record Referee(
        long studyId,
        Map<String, Integer> thresholds,
        Map<Long, Reliability> players,
        Set<Long> banned,
        boolean roomsCount) {
    /** With more, too few votes would be left before the limit at which a problem retires. */
    public static final int HIGHEST_THRESHOLD = 6;

    public static Referee of(Handle handle, long studyId) {
        return new Referee(
                studyId,
                handle.select("SELECT game, support FROM threshold WHERE study_id = ?", studyId)
                        .map((row, _) -> Map.entry(row.getString(1), row.getInt(2)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                handle.select("SELECT player_id, finds, errs, spotted FROM reliability WHERE study_id = ?", studyId)
                        .map((row, _) -> Map.entry(
                                row.getLong(1), new Reliability(row.getDouble(2), row.getDouble(3), row.getBoolean(4))))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                Bans.of(handle, studyId),
                handle.select("SELECT rooms_count FROM study WHERE id = ?", studyId)
                        .mapTo(Boolean.class)
                        .findOne()
                        .orElse(false));
    }

    public static void setThreshold(Handle handle, long studyId, Game<?> game, int threshold) {
        if (threshold < 1 || threshold > HIGHEST_THRESHOLD) {
            throw Rejection.badInput("A study's tau is from 1 to " + HIGHEST_THRESHOLD + ".");
        }
        handle.execute("DELETE FROM threshold WHERE study_id = ? AND game = ?", studyId, game.name());
        handle.execute(
                "INSERT INTO threshold (study_id, game, support) VALUES (?, ?, ?)", studyId, game.name(), threshold);
    }

    public static void erase(Handle handle, long studyId, long playerId) {
        handle.execute("DELETE FROM reliability WHERE study_id = ? AND player_id = ?", studyId, playerId);
    }

    /** The study's default. */
    public Acceptance acceptance(Game<?> game) {
        return Acceptance.confident(
                thresholds.getOrDefault(game.name(), game.extraction().threshold()));
    }

    public Reliability reliability(long playerId) {
        return players.getOrDefault(playerId, Reliability.NEWCOMER);
    }

    public boolean isSpotted(long playerId) {
        return reliability(playerId).spotted();
    }

    /** Whether a vote may be used at all, by any count. */
    public boolean admits(Votes.Cast<?> cast) {
        return !banned.contains(cast.vote().person()) && (roomsCount || !cast.inRoom());
    }

    /** The votes on these problems that can add support. What a banned player confirmed is not confirmed. */
    public <A> List<Votes.Cast<A>> counting(Handle handle, Game<A> game, List<Long> problemIds) {
        return Votes.counting(handle, game, problemIds, roomsCount).stream()
                .filter(this::admits)
                .map(cast -> cast.disregarding(banned))
                .toList();
    }

    /** In the order of the problems. */
    public <A> List<Ballot<A>> ballots(Handle handle, Game<A> game, List<Problems.Stored> problems) {
        var votes = counting(
                        handle, game, problems.stream().map(Problems.Stored::id).toList())
                .stream()
                .collect(Collectors.groupingBy(
                        Votes.Cast::problemId, Collectors.mapping(Votes.Cast::vote, Collectors.toList())));
        return problems.stream()
                .map(problem -> new Ballot<>(game, this, problem, votes.getOrDefault(problem.id(), List.of())))
                .toList();
    }

    /** Of every problem that has votes or gold, read a page at a time. */
    public <A> Stream<Ballot<A>> ballots(Handle handle, Game<A> game) {
        return new PlayedProblems(studyId, game.name())
                .pages(handle)
                .flatMap(page -> ballots(handle, game, page).stream());
    }

    /** Works a problem's standing out afresh and stores it, so it can reopen as well as retire. */
    public Standing recount(Handle handle, Game<?> game, long id) {
        var standing = ballots(handle, game, List.of(Problems.withId(handle, id)))
                .getFirst()
                .standing();
        Problems.setStanding(handle, id, standing);
        return standing;
    }

    public Referee with(Map<Long, Reliability> estimates) {
        return new Referee(studyId, thresholds, estimates, banned, roomsCount);
    }

    /** Stores the reliabilities that differ from those of the earlier one. */
    public Referee save(Handle handle, Referee earlier) {
        try (var deletes = handle.prepareBatch("DELETE FROM reliability WHERE study_id = ? AND player_id = ?");
                var inserts = handle.prepareBatch(
                        "INSERT INTO reliability (study_id, player_id, finds, errs, spotted) VALUES (?, ?, ?, ?, ?)")) {
            earlier.players.keySet().stream()
                    .filter(player -> !players.containsKey(player))
                    .forEach(player -> deletes.add(studyId, player));
            players.forEach((player, reliability) -> {
                if (!reliability.equals(earlier.players.get(player))) {
                    deletes.add(studyId, player);
                    inserts.add(studyId, player, reliability.finds(), reliability.errs(), reliability.spotted());
                }
            });
            deletes.execute();
            inserts.execute();
        }
        return this;
    }
}
