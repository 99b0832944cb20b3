package hunch.server.match;

import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.Outcome;
import hunch.engine.match.Phase;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.model.Nearness;
import hunch.engine.model.Occupant;
import hunch.engine.model.Refusal;
import hunch.engine.model.Segment;
import hunch.server.platform.Clock;
import hunch.server.platform.Ids;
import hunch.server.problem.SegmentId;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one match on the event loop. While it waits for the database it takes no command and goes on showing what it
 * showed before, so nobody sees a result that is not on disk.
 */
public final class LiveMatch<A> {
    private static final Logger LOG = LoggerFactory.getLogger(LiveMatch.class);
    private static final long RETRY_MILLIS = 2_000;

    private static final long SHORT_NOTICE_MILLIS = 10_000;

    private final long id;
    private final Venue<A> venue;
    private final Dealer<A> dealer;
    private final Clock clock;
    private final Reporting reporting;
    private final Seats seats = new Seats();
    private Match<A> match;
    private Match<A> shown;
    private long appliedAtMillis;
    private @Nullable StandIns standIns;
    private Clock.Timer timer = Clock.Timer.NONE;
    private boolean waitingForDatabase;
    private boolean stalled;
    private boolean stopped;

    LiveMatch(MatchRow row, Venue<A> venue, Matches.Stores stores, Clock clock) {
        id = row.id();
        this.venue = venue;
        this.clock = clock;
        dealer = new Dealer<>(venue, stores, row);
        reporting = new Reporting(venue, stores.writer());
        match = Match.from(venue.game(), row.progress());
        shown = match;
        appliedAtMillis = clock.nowMillis();
    }

    public long id() {
        return id;
    }

    public boolean isOver() {
        return shown.phase() instanceof Phase.Over;
    }

    /** Those who play, or will from the next segment. */
    public int players() {
        return seats.players().size();
    }

    /** Whether a problem would be left if someone who has been asked these played too. */
    public boolean hasAProblemFor(Set<Long> asked) {
        return venue.hasAProblemFor(Stream.concat(seats.players().stream().map(Seat::asked), Stream.of(asked))
                .toList());
    }

    /** Those who have no seat yet watch until the next segment. */
    public void admit(List<Entrant> entrants) {
        for (var entrant : entrants) {
            var seat = new Seat(this, entrant, clock);
            seats.add(seat);
            seat.take();
            dealer.showLate(seat);
        }
        refresh();
    }

    /** Ends it now, and drops an open segment. */
    public void stop() {
        stopped = true;
        refresh();
    }

    Venue<A> venue() {
        return venue;
    }

    Seats seats() {
        return seats;
    }

    /** Applies a command for a player's seat, or says why not. {@code onApplied} runs before anyone is sent the new state. */
    Optional<Refusal> submit(Seat seat, IntFunction<Command> commandFor, Runnable onApplied) {
        int index = seat.indexIn(match);
        var command = commandFor.apply(index);
        if (index == View.SPECTATOR
                || (waitingForDatabase
                        && command instanceof Command.GoOn goOn
                        && goOn.segment() > shown.progress().segmentsPlayed())) {
            return Optional.of(Refusal.OUT_OF_TURN);
        }
        var refusal = apply(command);
        if (refusal.isEmpty()) {
            onApplied.run();
            advance();
            // What the database is about to answer would outdate anything sent now.
            if (!waitingForDatabase) {
                show();
            }
        }
        return refusal;
    }

    Optional<Refusal> report(Seat seat, ClientMessage.Flag flag) {
        return reporting.take(seat, flag);
    }

    void showThinking(Seat seat) {
        int index = seat.indexIn(shown);
        if (index != View.SPECTATOR && StandIns.hasWork(shown, index)) {
            seats.all().stream()
                    .filter(other -> other != seat)
                    .forEach(other -> other.presence().send(new ServerMessage.Thinking(index)));
        }
    }

    void vacate(Seat seat) {
        seats.remove(seat);
        venue.room().ifPresent(Gathering::changed);
        refresh();
    }

    /** Does whatever is now due, shows everyone the result, and sets the timer for what is due next. */
    void refresh() {
        advance();
        show();
    }

    private void advance() {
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
    }

    private void show() {
        var people = seats.people(shown);
        reporting.note(shown, dealer.dealt(), people);
        seats.all().forEach(seat -> seat.presence().send(stateFor(seat, people)));
        if (isOver()) {
            for (var seat : seats.all()) {
                seats.remove(seat);
                seat.release();
            }
            venue.room().ifPresent(Gathering::changed);
        } else if (!waitingForDatabase) {
            setTimer();
        }
    }

    /** Tells the engine of players who have gone or come, and ends a match that has no more use. */
    private Optional<Command> dueCommand() {
        if (match.phase() instanceof Phase.Over) {
            return Optional.empty();
        }
        var change = seats.change(
                match, player -> venue.room().map(room -> room.pointsOf(player)).orElse(0));
        if (change.isPresent()) {
            return change;
        }
        // The moves of someone who then left are still worth a verdict.
        boolean holdsAVote = match.phase() instanceof Phase.Playing<A> playing
                && playing.segment().occupants().stream().anyMatch(Occupant::isLive);
        boolean useless = seats.players().isEmpty()
                ? !holdsAVote
                : match.phase() instanceof Phase.Dealing
                        && dealer.choose(seats.players()).isEmpty();
        return useless || stopped ? Optional.of(new Command.End()) : Optional.empty();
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
            await(
                    () -> dealer.store(match, revealing.result(), clock.today()),
                    _ -> appliedAtMillis = clock.nowMillis());
        }
        return Optional.empty();
    }

    private void deal() {
        var problems = dealer.choose(seats.players());

        await(() -> dealer.open(match, problems, seats), casting -> {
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
                            || (seats.all().isEmpty() && match.phase() instanceof Phase.Dealing)) {
                        dealer.finish(match);
                        shown = new Match<>(match.game(), match.progress(), new Phase.Over<>(), 0);
                        venue.room().ifPresent(Gathering::changed);
                        seats.all().forEach(seat -> {
                            seats.remove(seat);
                            seat.dismiss();
                        });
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
        long lastedMillis = phaseMillis();
        apply(new Command.Tick());
        for (var seat : seats.players()) {
            int index = seat.indexIn(before);
            if (before.phase() instanceof Phase.Playing<A> playing && match.phase() instanceof Phase.Revealing) {
                if (index != View.SPECTATOR && satOut(before, playing.segment(), index, lastedMillis)) {
                    seat.missedSegment(lastedMillis);
                }
            } else if (match.phase() instanceof Phase.Dealing && seat.hasWalkedAway()) {
                seats.remove(seat);
                seat.dismissAsInactive();
                venue.room().ifPresent(room -> room.walkedAway(seat.playerId()));
            }
        }
        refresh();
    }

    /** Where others were still moving near the end, a player may only have been slow. */
    private static boolean satOut(Match<?> match, Segment segment, int seat, long lastedMillis) {
        return !segment.hasMoved(seat)
                && StandIns.hasWork(match, seat)
                && segment.moves().stream()
                        .noneMatch(move ->
                                move.is(Nearness.RIGHT) || move.atMillis() > lastedMillis - SHORT_NOTICE_MILLIS);
    }

    private boolean isAnyoneConnected() {
        return seats.players().stream().anyMatch(seat -> seat.presence().isConnected());
    }

    private long phaseMillis() {
        return match.phaseMillis() + clock.nowMillis() - appliedAtMillis;
    }

    private ServerMessage stateFor(Seat seat, List<ServerMessage.Person> people) {
        var view = View.of(shown, seat.indexIn(shown));
        var countdown = shown.limitMillis().stream()
                .filter(_ -> !waitingForDatabase)
                .mapToObj(limit -> new ServerMessage.Countdown(Math.max(0, limit - phaseMillis()), limit))
                .findFirst();
        var result = view.reveal().map(_ -> new SegmentId(id, view.segment()).text());
        return new ServerMessage.State(
                Ids.text(id),
                venue.study().code(),
                venue.study().title(),
                venue.study().kind(),
                venue.game().name(),
                venue.room().map(Gathering::code),
                people,
                view,
                countdown,
                result,
                stalled);
    }
}
