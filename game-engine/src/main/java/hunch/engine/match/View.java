package hunch.engine.match;

import hunch.engine.design.Structure;
import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Game;
import hunch.engine.model.Move;
import hunch.engine.model.Nearness;
import hunch.engine.model.Occupant;
import hunch.engine.model.Reward.Award;
import hunch.engine.model.Role;
import hunch.engine.model.Rules;
import hunch.engine.model.Segment;
import hunch.engine.model.Timing;
import hunch.engine.model.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What one seat may see of a match. {@link #of} is the only way that anything of a match reaches a player.
 *
 * @param segment the number of the segment being played, revealed or dealt; once over, how many were played
 * @param segments how many the match will have, if its time and its players last
 * @param progress how much of the match is behind, from 0 to 1
 * @param inputs the seat's problems, cut down to what its role knows; at the reveal, what the domain reveals
 * @param actions what the seat may do now
 */
public record View(
        Stage stage,
        int segment,
        int segments,
        double progress,
        int you,
        List<SeatView> seats,
        List<Map<String, Object>> inputs,
        List<SeenMove> moves,
        List<String> actions,
        Optional<Reveal> reveal) {
    /** In place of a seat, for someone who only watches. They can talk to players, so they see only what all do. */
    public static final int SPECTATOR = -1;

    public enum Stage {
        DEALING,
        PLAYING,
        REVEALING,
        OVER
    }

    /** A seat is {@code done} when it has nothing more to do in this stage. It has {@code gained} at a reveal. */
    public record SeatView(Occupant.Kind kind, String role, int score, int gained, int streak, boolean done) {}

    /** Everyone sees that a move was made, and how near it came. Its value is there only for those who may see it. */
    public record SeenMove(int seat, String action, Optional<Object> value, Optional<Nearness> nearness) {}

    public record Reveal(Verdict<?> verdict, List<Award> awards) {}

    public static <A> View of(Match<A> match, int seat) {
        return switch (match.phase()) {
            case Phase.Playing<A>(var segment) -> playing(match, segment, seat);
            case Phase.Revealing<A> revealing -> revealing(match, revealing, seat);
            case Phase.Dealing<A> _ ->
                between(match, Stage.DEALING, match.progress().segmentsPlayed() + 1, progressOf(match), seat);
            case Phase.Over<A> _ -> between(match, Stage.OVER, match.progress().segmentsPlayed(), 1, seat);
        };
    }

    private static View playing(Match<?> match, Segment segment, int seat) {
        var rules = match.game().rules();
        boolean watching = seat == SPECTATOR;
        IntFunction<Predicate<Move>> seenBy =
                viewer -> move -> move.seat() == viewer || rules.shows(segment, move, viewer);
        return new View(
                Stage.PLAYING,
                segment.number(),
                match.plannedSegments(),
                progressOf(match),
                seat,
                seats(
                        match,
                        segment.occupants(),
                        segment.roles(),
                        _ -> 0,
                        other -> match.openActions(other).isEmpty()),
                watching
                        ? commonInputs(rules, segment)
                        : inputs(rules, segment, seat, segment.roles().get(seat).knowledge()),
                moves(
                        segment,
                        watching
                                ? move -> segment.seats().mapToObj(seenBy).allMatch(sees -> sees.test(move))
                                : seenBy.apply(seat)),
                watching
                        ? List.of()
                        : match.openActions(seat).stream().map(Action::name).toList(),
                Optional.empty());
    }

    private static View revealing(Match<?> match, Phase.Revealing<?> revealing, int seat) {
        var result = revealing.result();
        var segment = result.segment();
        return new View(
                Stage.REVEALING,
                segment.number(),
                match.plannedSegments(),
                progressOf(match),
                seat,
                seats(match, segment.occupants(), segment.roles(), result::points, revealing.goneOn()::contains),
                revealedInputs(match.game(), segment, Math.max(seat, 0)),
                moves(segment, _ -> true),
                List.of(),
                Optional.of(new Reveal(
                        result.verdict(),
                        seat == SPECTATOR ? List.of() : result.awards().get(seat))));
    }

    private static View between(Match<?> match, Stage stage, int number, double progress, int seat) {
        var occupants =
                match.progress().seats().stream().map(Progress.Seat::occupant).toList();
        return new View(
                stage,
                number,
                match.plannedSegments(),
                progress,
                seat,
                seats(match, occupants, match.nextRoles(), _ -> 0, _ -> false),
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

    /** In input agreement, even whether the seats have an input in common is the secret. */
    private static List<Map<String, Object>> commonInputs(Rules<?> rules, Segment segment) {
        var known = rules.roles().getFirst().knowledge().stream()
                .filter(attribute ->
                        rules.roles().stream().allMatch(role -> role.knowledge().contains(attribute)))
                .toList();
        return rules.structure() == Structure.INPUT_AGREEMENT ? List.of() : inputs(rules, segment, 0, known);
    }

    private static List<Map<String, Object>> inputs(
            Rules<?> rules, Segment segment, int seat, List<Attribute<?>> known) {
        return rules.inputs(segment, seat).stream()
                .map(data -> data.only(known))
                .toList();
    }

    private static List<SeenMove> moves(Segment segment, Predicate<Move> shown) {
        return segment.moves().stream()
                .map(move -> new SeenMove(
                        move.seat(),
                        move.action().name(),
                        shown.test(move) ? Optional.of(move.value()) : Optional.empty(),
                        move.nearness()))
                .toList();
    }

    private static List<SeatView> seats(
            Match<?> match, List<Occupant> occupants, List<Role> roles, IntUnaryOperator gained, IntPredicate done) {
        var seats = match.progress().seats();
        return IntStream.range(0, seats.size())
                .mapToObj(seat -> new SeatView(
                        occupants.get(seat).kind(),
                        roles.get(seat).name(),
                        seats.get(seat).score(),
                        gained.applyAsInt(seat),
                        seats.get(seat).streak(),
                        done.test(seat)))
                .toList();
    }

    private static double progressOf(Match<?> match) {
        double bySegments = (double) match.progress().segmentsPlayed() / match.plannedSegments();
        double byTime = match.game().flow().timing() instanceof Timing.Synchronous timing
                ? (double) match.progress().playedMillis() / timing.match().toMillis()
                : 0;
        return Math.min(1, Math.max(bySegments, byTime));
    }
}
