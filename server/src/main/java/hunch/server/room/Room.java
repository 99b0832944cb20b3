package hunch.server.room;

import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.Outcome;
import hunch.engine.match.Phase;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.model.Game;
import hunch.engine.model.Occupant;
import hunch.engine.model.Refusal;
import hunch.server.platform.Clock;
import hunch.server.platform.Ids;
import hunch.server.problem.SegmentId;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one match on the event loop. While it waits for the database it takes no command and goes on showing what it
 * showed before, so nobody sees a result that is not on disk.
 */
final class Room<A> {
    private static final Logger LOG = LoggerFactory.getLogger(Room.class);
    private static final long RETRY_MILLIS = 2_000;

    private final long id;
    private final Venue<A> venue;
    private final Dealer<A> dealer;
    private final Clock clock;
    private final Map<Integer, Seat> seats = new TreeMap<>();
    private Match<A> match;
    private Match<A> shown;
    private long appliedAtMillis;
    private @Nullable StandIns standIns;
    private Clock.Timer timer = Clock.Timer.NONE;
    private boolean waitingForDatabase;
    private boolean stalled;

    Room(MatchRow row, Venue<A> venue, Rooms.Stores stores, Clock clock) {
        id = row.id();
        this.venue = venue;
        this.clock = clock;
        dealer = new Dealer<>(venue, stores, row);
        match = Match.from(venue.game(), row.progress());
        shown = match;
        appliedAtMillis = clock.nowMillis();
    }

    Game<A> game() {
        return venue.game();
    }

    void start(Map<Integer, Entrant> entrants) {
        entrants.forEach((index, entrant) -> seats.put(index, new Seat(this, index, entrant, clock)));
        seats.values().forEach(Seat::take);
        refresh();
    }

    /** Applies a player's command, or says why not. {@code onApplied} runs before anyone is sent the new state. */
    Optional<Refusal> submit(Command command, Runnable onApplied) {
        if (waitingForDatabase
                && command instanceof Command.GoOn goOn
                && goOn.segment() > shown.progress().segmentsPlayed()) {
            return Optional.of(Refusal.OUT_OF_TURN);
        }
        var refusal = apply(command);
        if (refusal.isEmpty()) {
            onApplied.run();
            refresh();
        }
        return refusal;
    }

    Optional<Refusal> report(Seat seat, ClientMessage.Flag report) {
        if (waitingForDatabase
                || !(shown.phase() instanceof Phase.Revealing<A> revealing)
                || revealing.result().segment().number() != report.segment()) {
            return Optional.of(Refusal.OUT_OF_TURN);
        }
        dealer.report(revealing.result(), seat.presence().player().id(), report.reason())
                .onFailure(failure -> seat.presence().send(ServerMessage.Refused.by(failure)));
        return Optional.empty();
    }

    void vacate(Seat seat) {
        seats.remove(seat.index());
        refresh();
    }

    /** Does whatever is now due, shows everyone the result, and sets the timer for what is due next. */
    void refresh() {
        timer.cancel();
        while (!waitingForDatabase) {
            var due = dueCommand();
            if (due.isEmpty()) {
                shown = match;
                if (match.phase() instanceof Phase.Dealing && isAnyoneConnected()) {
                    deal();
                }
                break;
            }
            apply(due.get());
        }
        seats.values().forEach(seat -> seat.presence().send(stateFor(seat)));
        if (shown.phase() instanceof Phase.Over) {
            seats.values().forEach(Seat::release);
            seats.clear();
        } else if (!waitingForDatabase) {
            setTimer();
        }
    }

    /** Tells the engine of players who have gone, and ends a match that has no more use. */
    private Optional<Command> dueCommand() {
        if (match.phase() instanceof Phase.Over) {
            return Optional.empty();
        }
        var known = match.progress().seats();
        for (int index = 0; index < known.size(); index++) {
            if (known.get(index).occupant().isLive() && !seats.containsKey(index)) {
                return Optional.of(new Command.Leave(index));
            }
        }
        // The moves of someone who then left are still worth a verdict.
        boolean holdsAVote = match.phase() instanceof Phase.Playing<A> playing
                && playing.segment().occupants().stream().anyMatch(Occupant::isLive);
        boolean useless = seats.isEmpty()
                ? !holdsAVote
                : match.phase() instanceof Phase.Dealing
                        && dealer.choose(seats.values()).isEmpty();
        return useless ? Optional.of(new Command.End()) : Optional.empty();
    }

    private Optional<Refusal> apply(Command command) {
        long now = clock.nowMillis();
        var outcome = match.apply(command, now - appliedAtMillis);
        if (!(outcome instanceof Outcome.Applied<A> applied)) {
            return Optional.of(((Outcome.Refused<A>) outcome).refusal());
        }
        match = applied.match();
        appliedAtMillis = now;
        if (applied.events().contains(Outcome.Event.MATCH_ENDED)) {
            dealer.finish(match);
        }
        if (applied.events().contains(Outcome.Event.SEGMENT_ENDED)
                && match.phase() instanceof Phase.Revealing<A> revealing) {
            // The reveal's time starts when it is shown.
            await(() -> dealer.store(match, revealing.result()), _ -> appliedAtMillis = clock.nowMillis());
        }
        return Optional.empty();
    }

    private void deal() {
        var problems = dealer.choose(seats.values());
        var seated = List.copyOf(seats.values());
        await(() -> dealer.open(match, problems, seated), casting -> {
            standIns = dealer.standIns(casting);
            apply(casting.deal());
        });
    }

    /** Tries until it works, since a disk that is full may not stay so. */
    private <T> void await(Supplier<Future<T>> work, Consumer<T> then) {
        waitingForDatabase = true;
        work.get()
                .onComplete(done -> Vertx.currentContext().runOnContext(_ -> {
                    if (done.succeeded()) {
                        waitingForDatabase = false;
                        stalled = false;
                        then.accept(done.result());
                    } else if (done.cause() instanceof MatchRow.TakenOver
                            || (seats.isEmpty() && match.phase() instanceof Phase.Dealing)) {
                        dealer.finish(match);
                        List.copyOf(seats.values()).forEach(Seat::left);
                        return;
                    } else {
                        if (!stalled) {
                            LOG.error(
                                    "A match is waiting for the database: {}",
                                    done.cause().toString());
                        }
                        stalled = true;
                        clock.after(RETRY_MILLIS, () -> await(work, then));
                    }
                    refresh();
                }));
    }

    private void setTimer() {
        var turn = Optional.ofNullable(standIns).flatMap(them -> them.next(match));
        long limit = match.limitMillis().orElse(Long.MAX_VALUE);
        if (turn.isPresent() && turn.get().atMillis() < limit) {
            timer = clock.after(turn.get().atMillis() - phaseMillis(), () -> playFor(turn.get()));
        } else if (limit < Long.MAX_VALUE) {
            timer = clock.after(limit - phaseMillis(), this::timeUp);
        }
    }

    private void playFor(StandIns.Turn turn) {
        if (phaseMillis() >= match.limitMillis().orElse(Long.MAX_VALUE)) {
            timeUp();
            return;
        }
        var view = View.of(match, turn.seat());
        var play = turn.standIn().play(view);
        if (apply(new Command.Act(turn.seat(), view.segment(), play.action(), play.value()))
                .isPresent()) {
            apply(new Command.Act(turn.seat(), view.segment(), Action.PASS, new Action.Nothing()));
        }
        refresh();
    }

    private void timeUp() {
        var before = match;
        apply(new Command.Tick());
        for (var seat : List.copyOf(seats.values())) {
            if (before.phase() instanceof Phase.Playing<A> playing && match.phase() instanceof Phase.Revealing) {
                if (!playing.segment().hasMoved(seat.index()) && StandIns.hasWork(before, seat.index())) {
                    seat.missedSegment();
                }
            } else if (match.phase() instanceof Phase.Dealing && seat.hasWalkedAway()) {
                seats.remove(seat.index());
                seat.dismissAsInactive();
            }
        }
        refresh();
    }

    private boolean isAnyoneConnected() {
        return seats.values().stream().anyMatch(seat -> seat.presence().isConnected());
    }

    private long phaseMillis() {
        return match.phaseMillis() + clock.nowMillis() - appliedAtMillis;
    }

    private ServerMessage stateFor(Seat seat) {
        var view = View.of(shown, seat.index());
        var people = seats.values().stream().map(Seat::person).toList();
        var countdown = shown.limitMillis().stream()
                .filter(_ -> !waitingForDatabase)
                .mapToObj(limit -> new ServerMessage.Countdown(Math.max(0, limit - phaseMillis()), limit))
                .findFirst();
        var result = view.reveal().map(_ -> new SegmentId(id, view.segment()).text());
        return new ServerMessage.State(
                Ids.text(id),
                venue.study().code(),
                venue.study().title(),
                game().name(),
                people,
                view,
                countdown,
                result,
                stalled);
    }
}
