package hunch.server.room;

import hunch.engine.model.Game;
import hunch.server.game.HostedGame;
import hunch.server.player.Player;
import hunch.server.problem.Stocks;
import hunch.server.study.Study;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** One game of one study, with what it has to play. */
public record Venue<A>(Study study, HostedGame<A> hosted, Stocks.Stock stock) {
    public Game<A> game() {
        return hosted.game();
    }

    /** Whether people who have been asked these problems could play another together. */
    public boolean hasAProblemFor(List<Set<Long>> asked) {
        return !choose(asked, Set.of(), false, ThreadLocalRandom.current()).isEmpty();
    }

    public boolean isSpotted(Player player) {
        return stock.referee().isSpotted(player.id());
    }

    List<Long> choose(List<Set<Long>> asked, Set<Long> played, boolean check, Random random) {
        return stock.pool()
                .choose(
                        game().rules().problemsPerSegment(),
                        id -> asked.stream().anyMatch(theirs -> theirs.contains(id)),
                        played,
                        check,
                        random);
    }
}
