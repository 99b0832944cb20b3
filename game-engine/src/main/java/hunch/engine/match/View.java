package hunch.engine.match;

import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Game;
import hunch.engine.model.Move;
import hunch.engine.model.Occupant;
import hunch.engine.model.Reward.Award;
import hunch.engine.model.Rules;
import hunch.engine.model.Segment;
import hunch.engine.model.Timing;
import hunch.engine.model.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What one seat may see of a match. {@link #of} is the only way that anything of a match reaches a player.
 *
 * @param segment the number of the segment being played, revealed or dealt; once over, how many were played
 * @param progress how much of the match is behind, from 0 to 1
 * @param inputs the seat's problems, cut down to what its role knows; at the reveal, what the domain reveals
 * @param actions what the seat may do now
 */
public record View(
        Stage stage,
        int segment,
        double progress,
        int you,
        List<SeatView> seats,
        List<Map<String, Object>> inputs,
        List<SeenMove> moves,
        List<String> actions,
        Optional<Reveal> reveal) {

    public enum Stage {
        DEALING,
        PLAYING,
        REVEALING,
        OVER
    }

    /** A seat is {@code done} when it has nothing more to do in this stage. */
    public record SeatView(Occupant.Kind kind, String role, int score, int streak, boolean done) {}

    /** Everyone sees that a move was made. Its value is there only for those who may see it. */
    public record SeenMove(int seat, String action, Optional<Object> value, boolean close) {}

    public record Reveal(Verdict<?> verdict, List<Award> awards) {}

    public static <A> View of(Match<A> match, int seat) {
        var rules = match.game().rules();
        if (match.phase() instanceof Phase.Playing<A> playing) {
            var segment = playing.segment();
            return new View(
                    Stage.PLAYING,
                    segment.number(),
                    progressOf(match),
                    seat,
                    seats(
                            match,
                            segment.number(),
                            segment.occupants(),
                            other -> match.openActions(other).isEmpty()),
                    inputs(rules, segment, seat, segment.roles().get(seat).knowledge()),
                    moves(rules, segment, move -> move.seat() == seat || rules.shows(segment, move, seat)),
                    match.openActions(seat).stream().map(Action::name).toList(),
                    Optional.empty());
        }
        if (match.phase() instanceof Phase.Revealing<A> revealing) {
            var result = revealing.result();
            var segment = result.segment();
            return new View(
                    Stage.REVEALING,
                    segment.number(),
                    progressOf(match),
                    seat,
                    seats(match, segment.number(), segment.occupants(), revealing.goneOn()::contains),
                    revealedInputs(match.game(), segment, seat),
                    moves(rules, segment, _ -> true),
                    List.of(),
                    Optional.of(new Reveal(result.verdict(), result.awards().get(seat))));
        }
        boolean over = match.phase() instanceof Phase.Over;
        int number = match.progress().segmentsPlayed() + (over ? 0 : 1);
        var occupants =
                match.progress().seats().stream().map(Progress.Seat::occupant).toList();
        return new View(
                over ? Stage.OVER : Stage.DEALING,
                number,
                over ? 1 : progressOf(match),
                seat,
                seats(match, number, occupants, _ -> false),
                List.of(),
                List.of(),
                List.of(),
                Optional.empty());
    }

    /** The seat's own input first, then any other that was in play. */
    private static List<Map<String, Object>> revealedInputs(Game<?> game, Segment segment, int seat) {
        return IntStream.concat(IntStream.of(seat), segment.seats())
                .boxed()
                .flatMap(other -> game.rules().inputs(segment, other).stream())
                .distinct()
                .map(data -> data.only(game.domain().revealed()))
                .toList();
    }

    private static List<Map<String, Object>> inputs(
            Rules<?> rules, Segment segment, int seat, List<Attribute<?>> known) {
        return rules.inputs(segment, seat).stream()
                .map(data -> data.only(known))
                .toList();
    }

    private static List<SeenMove> moves(Rules<?> rules, Segment segment, Predicate<Move> shown) {
        return segment.moves().stream()
                .map(move -> shown.test(move)
                        ? new SeenMove(
                                move.seat(),
                                move.action().name(),
                                Optional.of(move.value()),
                                rules.isClose(segment, move))
                        : new SeenMove(move.seat(), move.action().name(), Optional.empty(), false))
                .toList();
    }

    private static List<SeatView> seats(Match<?> match, int number, List<Occupant> occupants, IntPredicate done) {
        var seats = match.progress().seats();
        return IntStream.range(0, seats.size())
                .mapToObj(seat -> new SeatView(
                        occupants.get(seat).kind(),
                        match.game().role(seat, seats.size(), number).name(),
                        seats.get(seat).score(),
                        seats.get(seat).streak(),
                        done.test(seat)))
                .toList();
    }

    private static double progressOf(Match<?> match) {
        var flow = match.game().flow();
        double bySegments = (double) match.progress().segmentsPlayed() / flow.segments();
        double byTime = flow.timing() instanceof Timing.Synchronous timing
                ? (double) match.progress().playedMillis() / timing.match().toMillis()
                : 0;
        return Math.min(1, Math.max(bySegments, byTime));
    }
}
