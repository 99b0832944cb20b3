package hunch.engine.match;

import hunch.engine.design.Mechanism;
import hunch.engine.match.Outcome.Event;
import hunch.engine.model.Action;
import hunch.engine.model.Game;
import hunch.engine.model.Move;
import hunch.engine.model.Nearness;
import hunch.engine.model.Occupant;
import hunch.engine.model.PlayerSelection;
import hunch.engine.model.Refusal;
import hunch.engine.model.Role;
import hunch.engine.model.Segment;
import hunch.engine.model.Timing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One playing of a game. Live play, recovery and tests are all the same fold of {@link #apply}.
 *
 * @param phaseMillis the time spent in the present phase
 */
public record Match<A>(Game<A> game, Progress progress, Phase<A> phase, long phaseMillis) {

    /** A match about to play the segment after those in {@code progress}, or over if none is left. */
    public static <A> Match<A> from(Game<A> game, Progress progress) {
        var next = new Match<>(game, progress.withoutSpareSeats(), new Phase.Dealing<>(), 0);
        return next.isSpent() ? next.enter(new Phase.Over<>()) : next;
    }

    /** Applies a command that came {@code elapsedMillis} after the last one that was applied. */
    public Outcome<A> apply(Command command, long elapsedMillis) {
        var now = new Match<>(game, progress, phase, phaseMillis + elapsedMillis);
        return switch (command) {
            case Command.Deal deal -> now.deal(deal);
            case Command.Act act -> now.act(act);
            case Command.GoOn goOn -> now.goOn(goOn);
            case Command.Join join -> now.join(join);
            case Command.Leave(int seat) -> now.leave(seat);
            case Command.End _
            when !(phase instanceof Phase.Over) -> applied(now.enter(new Phase.Over<>()), Event.MATCH_ENDED);
            case Command.End _, Command.Tick _ -> now.advance();
        };
    }

    /** The time that the present phase has in all, if it has a limit. */
    public OptionalLong limitMillis() {
        if (game.flow().timing() instanceof Timing.Synchronous timing) {
            if (phase instanceof Phase.Playing<A>(var segment)) {
                long usual = timing.segment().toMillis();
                long limit = progress.segmentsPlayed() == 0 ? 2 * usual : usual;
                // Once one has solved it, the rest get a last call, so that nobody waits long.
                return OptionalLong.of(segment.moves().stream()
                        .filter(move -> move.is(Nearness.RIGHT))
                        .mapToLong(move -> move.atMillis() + usual / 3)
                        .reduce(limit, Math::min));
            }
            if (phase instanceof Phase.Revealing) {
                return OptionalLong.of(timing.reveal().toMillis());
            }
        }
        return OptionalLong.empty();
    }

    public List<Action<?>> openActions(int seat) {
        if (!(phase instanceof Phase.Playing<A> playing) || playing.segment().hasPassed(seat)) {
            return List.of();
        }
        return playing.segment().roles().get(seat).actions().stream()
                .filter(action -> game.rules().isOpen(playing.segment(), seat, action))
                .toList();
    }

    /** Whether no further segment will be dealt. */
    public boolean isSpent() {
        return progress.segmentsPlayed() >= plannedSegments()
                || (game.flow().timing() instanceof Timing.Synchronous timing
                        && progress.playedMillis() >= timing.match().toMillis());
    }

    /** How many segments there will be, if time and the players last. */
    public int plannedSegments() {
        var flow = game.flow();
        if (flow.mechanism() != Mechanism.HYBRID || flow.playerSelection() != PlayerSelection.RANDOM_ROTATING) {
            return flow.segments();
        }
        var seated = progress.withoutSpareSeats();
        int planned = seated.segmentsPlayed() + seated.turnsOwed();
        while (planned < flow.segments()) {
            planned += seated.seats().size();
        }
        // Newcomers are each owed a turn, but cannot keep a match going for ever.
        return Math.min(planned, flow.segments() + flow.players());
    }

    List<Role> nextRoles() {
        return game.flow()
                .playerSelection()
                .roles(game.rules().roles(), progress.seats().size(), progress.lead());
    }

    private Outcome<A> join(Command.Join join) {
        if (!(phase instanceof Phase.Dealing)
                || progress.people() >= game.flow().players()
                || progress.seatOf(join.person()).isPresent()) {
            return new Outcome.Refused<>(Refusal.OUT_OF_TURN);
        }
        return applied(new Match<>(game, progress.joinedBy(join.person(), join.score()), phase, phaseMillis));
    }

    private Outcome<A> deal(Command.Deal deal) {
        if (!(phase instanceof Phase.Dealing)) {
            return new Outcome.Refused<>(Refusal.OUT_OF_TURN);
        }
        int seats = progress.seats().size();
        var people = deal.occupants().stream()
                .filter(Occupant::isPerson)
                .map(Occupant::person)
                .toList();
        if (deal.occupants().size() != seats || Set.copyOf(people).size() < people.size()) {
            throw new IllegalArgumentException("a deal fills every seat, and nobody with themselves");
        }
        if (deal.problems().isEmpty()
                || deal.problems().stream()
                        .anyMatch(data -> data.type() != game.domain().mediaType())) {
            throw new IllegalArgumentException(
                    "a deal needs problems of type " + game.domain().mediaType());
        }
        int number = progress.segmentsPlayed() + 1;
        var seated = progress;
        for (int seat = 0; seat < seats; seat++) {
            seated = seated.withOccupant(seat, deal.occupants().get(seat));
        }
        var segment = new Segment(
                number, progress.seed() + number, deal.problems(), deal.occupants(), nextRoles(), List.of());
        return applied(new Match<>(game, seated, new Phase.Playing<>(segment), 0), Event.SEGMENT_OPENED);
    }

    private Outcome<A> act(Command.Act act) {
        if (act.segment() <= progress.segmentsPlayed() || phase instanceof Phase.Over) {
            return new Outcome.Refused<>(Refusal.TOO_LATE);
        }
        if (!(phase instanceof Phase.Playing<A> playing)
                || act.segment() != playing.segment().number()
                || !openActions(act.seat()).contains(act.action())) {
            return new Outcome.Refused<>(Refusal.OUT_OF_TURN);
        }
        if (isTimeUp()) {
            return new Outcome.Refused<>(Refusal.TOO_LATE);
        }
        var move = new Move(act.seat(), act.action(), act.action().outcome().cast(act.value()), phaseMillis);
        var refusal = game.rules().check(playing.segment(), move).or(() -> brokenConstraint(playing.segment(), move));
        return refusal.isPresent()
                ? new Outcome.Refused<>(refusal.get())
                : staying(new Phase.Playing<>(
                                playing.segment().with(move.judged(game.rules().judge(playing.segment(), move)))))
                        .advance();
    }

    private Optional<Refusal> brokenConstraint(Segment segment, Move move) {
        List<A> earlier = new ArrayList<>();
        segment.moves().stream()
                .filter(made -> made.seat() == move.seat())
                .forEach(made -> earlier.addAll(game.rules().answersIn(made)));
        for (A answer : game.rules().answersIn(move)) {
            var refusal = game.domain()
                    .check(game.rules().inputs(segment, move.seat()).getFirst(), answer, earlier);
            if (refusal.isPresent()) {
                return refusal;
            }
            earlier.add(answer);
        }
        return Optional.empty();
    }

    private Outcome<A> goOn(Command.GoOn goOn) {
        if (phase instanceof Phase.Revealing<A> revealing && goOn.segment() == progress.segmentsPlayed()) {
            var goneOn = new HashSet<>(revealing.goneOn());
            goneOn.add(goOn.seat());
            return staying(new Phase.Revealing<>(revealing.result(), Set.copyOf(goneOn)))
                    .advance();
        }
        return new Outcome.Refused<>(
                goOn.segment() <= progress.segmentsPlayed() ? Refusal.TOO_LATE : Refusal.OUT_OF_TURN);
    }

    /** A seat that has moved keeps its moves, and passes. The house plays on in one that has not, unless others can. */
    private Outcome<A> leave(int seat) {
        var left = progress.withOccupant(seat, Occupant.HOUSE);
        if (!(phase instanceof Phase.Playing<A>(var segment))) {
            return new Match<>(
                            game, phase instanceof Phase.Dealing ? left.withoutSpareSeats() : left, phase, phaseMillis)
                    .advance();
        }
        var rest = segment.hasMoved(seat) ? segment : segment.withOccupant(seat, Occupant.HOUSE);
        if ((segment.hasMoved(seat) || left.people() > 1) && !segment.hasPassed(seat)) {
            rest = rest.with(new Move(seat, Action.PASS, new Action.Nothing(), phaseMillis));
        }
        return new Match<>(game, left, new Phase.Playing<>(rest), phaseMillis).advance();
    }

    private Outcome<A> advance() {
        if (phase instanceof Phase.Playing<A> playing
                && (isTimeUp() || game.rules().isOver(playing.segment()))) {
            var result = Result.of(game, playing.segment(), progress.seats());
            // The time that the first segment has for learning does not come out of the match.
            long spent = game.flow().timing() instanceof Timing.Synchronous timing
                    ? Math.min(phaseMillis, timing.segment().toMillis())
                    : 0;
            var revealing = new Phase.Revealing<>(result, Set.of());
            return applied(new Match<>(game, progress.after(result, spent), revealing, 0), Event.SEGMENT_ENDED);
        }
        if (phase instanceof Phase.Revealing<A> revealing && (isTimeUp() || allHaveGoneOn(revealing))) {
            var next = from(game, progress);
            return applied(next, next.isSpent() ? Event.MATCH_ENDED : Event.DEAL_WANTED);
        }
        return applied(this);
    }

    private boolean allHaveGoneOn(Phase.Revealing<A> revealing) {
        return IntStream.range(0, progress.seats().size())
                .allMatch(seat -> revealing.goneOn().contains(seat)
                        || !progress.seats().get(seat).occupant().isLive());
    }

    private boolean isTimeUp() {
        return phaseMillis >= limitMillis().orElse(Long.MAX_VALUE);
    }

    private Match<A> staying(Phase<A> changed) {
        return new Match<>(game, progress, changed, phaseMillis);
    }

    private Match<A> enter(Phase<A> next) {
        return new Match<>(game, progress, next, 0);
    }

    private static <A> Outcome<A> applied(Match<A> match, Event... events) {
        return new Outcome.Applied<>(match, List.of(events));
    }
}
