package hunch.server.profile;

import hunch.server.player.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** Players by their points. Equal points share a place. */
public record Ranking(int players, List<Rank> top, Optional<Rank> you) {
    private static final int SHOWN = 20;

    public record Rank(int place, String name, long points, boolean you) {}

    /**
     * Banned and spotted players are left out, except in their own eyes.
     *
     * @param source SQL that selects {@code player_id} and {@code points}, and may use {@code :study} and the values
     */
    public static Ranking of(
            Handle handle, long studyId, String source, Map<String, Object> values, Optional<Player> viewer) {
        long you = viewer.map(Player::id).orElse(0L);
        String ranked = " FROM (" + source + """
                ) ranked WHERE (player_id = :you OR player_id NOT IN (
                    SELECT player_id FROM ban WHERE study_id = :study
                    UNION SELECT player_id FROM reliability WHERE study_id = :study AND spotted))""";
        Function<String, Query> query = sql ->
                handle.createQuery(sql).bindMap(values).bind("study", studyId).bind("you", you);

        List<Rank> top = new ArrayList<>();
        query.apply("SELECT id, name, best.points FROM (SELECT player_id, points" + ranked
                        + " ORDER BY points DESC, player_id LIMIT " + SHOWN
                        + ") best JOIN player ON id = player_id ORDER BY best.points DESC, id")
                .map((row, _) -> new Rank(0, row.getString(2), row.getLong(3), row.getLong(1) == you))
                .forEach(rank -> top.add(new Rank(
                        !top.isEmpty() && top.getLast().points() == rank.points()
                                ? top.getLast().place()
                                : top.size() + 1,
                        rank.name(),
                        rank.points(),
                        rank.you())));
        var yours = viewer.flatMap(player -> query.apply("SELECT points" + ranked + " AND player_id = :you")
                .mapTo(Long.class)
                .findOne()
                .map(points -> new Rank(
                        1
                                + query.apply("SELECT COUNT(*)" + ranked + " AND points > " + points)
                                        .mapTo(Integer.class)
                                        .one(),
                        player.name(),
                        points,
                        true)));
        return new Ranking(
                query.apply("SELECT COUNT(*)" + ranked).mapTo(Integer.class).one(), top, yours);
    }
}
