package hunch.server.match;

import hunch.engine.model.Game;
import hunch.server.game.HostedGame;
import hunch.server.player.Player;
import hunch.server.problem.Stocks;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** One game of one study, with what it has to play, in the form that it takes in the lobby or in a room. */
public record Venue<A>(Study study, HostedGame<A> hosted, Stocks.Stock stock, Game<A> game, Optional<Gathering> room) {
    public static <A> Venue<A> of(Study study, HostedGame<A> hosted, Stocks.Stock stock) {
        return new Venue<>(
                study, hosted, stock, hosted.game().slowedBy(study.settings().slowness()), Optional.empty());
    }

    public Venue<A> in(Gathering gathering) {
        return new Venue<>(study, hosted, stock, gathering.form(game), Optional.of(gathering));
    }

    /** Whether people who have been asked these problems could play another together. */
    public boolean hasAProblemFor(List<Set<Long>> asked) {
        return !choose(asked, Set.of(), false, ThreadLocalRandom.current()).isEmpty();
    }

    public boolean isSpotted(Player player) {
        return stock.referee().isSpotted(player.id());
    }

    /** Whether what is played here can change a problem's standing. */
    boolean feedsTheHarvest() {
        return room.isEmpty() || stock.referee().roomsCount();
    }

    List<Long> choose(List<Set<Long>> asked, Set<Long> played, boolean check, Random random) {
        return stock.pool()
                .choose(
                        game.rules().problemsPerSegment(),
                        id -> asked.stream().anyMatch(theirs -> theirs.contains(id)),
                        played,
                        check,
                        random);
    }
}
