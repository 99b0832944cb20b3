package hunch.engine.match;

import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Vote;
import hunch.engine.model.Game;
import hunch.engine.model.Occupant;
import hunch.engine.model.Reward.Award;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A finished segment, its verdict, and each seat's awards. */
public record Result<A>(Segment segment, Verdict<A> verdict, List<List<Award>> awards) {
    private static final int POINTS_PER_STREAK_STEP = 10;
    private static final int MOST_STREAK_STEPS = 5;

    static <A> Result<A> of(Game<A> game, Segment segment, List<Progress.Seat> seats) {
        var verdict = game.rules().verify(segment);
        var awards = segment.seats()
                .mapToObj(seat -> earner(game.flow().mechanism(), verdict, seat)
                        .map(earner -> withStreak(
                                game.reward().awards(segment, verdict, earner),
                                seats.get(seat).streak()))
                        .orElse(List.of()))
                .toList();
        return new Result<>(segment, verdict, awards);
    }

    public int points(int seat) {
        return awards.get(seat).stream().mapToInt(Award::points).sum();
    }

    /** A statement as extraction counts it. The house neither votes nor confirms. */
    public Optional<Vote<A>> vote(Verdict.Statement<A> statement) {
        var author = segment.occupants().get(statement.seat());
        var claims = statement.answers().stream()
                .map(checked -> new Vote.Claim<>(
                        checked.answer(),
                        checked.confirmedBy().stream()
                                .map(segment.occupants()::get)
                                .filter(Occupant::isPerson)
                                .map(Occupant::person)
                                .toList()))
                .toList();
        return author.isPerson() ? Optional.of(new Vote<>(author.person(), claims)) : Optional.empty();
    }

    /** The seat whose reward this seat gets, if any. */
    private static Optional<Integer> earner(Mechanism mechanism, Verdict<?> verdict, int seat) {
        return switch (mechanism) {
            case COLLABORATIVE -> verdict.solvers().stream().findFirst();
            case COMPETITIVE -> Optional.of(seat).filter(verdict.solvers()::contains);
            case HYBRID ->
                Optional.of(seat)
                        .filter(own -> verdict.solvers().contains(own)
                                || verdict.helpers().contains(own));
        };
    }

    private static List<Award> withStreak(List<Award> awards, int streak) {
        var bonus = new Award("streak", Math.min(streak, MOST_STREAK_STEPS) * POINTS_PER_STREAK_STEP);
        return Stream.concat(awards.stream(), Stream.of(bonus))
                .filter(award -> award.points() > 0)
                .toList();
    }
}
