package hunch.server.lobby;

import hunch.server.match.Matches;
import hunch.server.match.Venue;
import hunch.server.platform.Clock;
import hunch.server.platform.Meters;
import hunch.server.protocol.ServerMessage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Those who wait for one game of one study. */
final class Line {
    /** How long a player waits for a live partner. */
    static final long PATIENCE_MILLIS = 5_000;

    /** Partners are drawn among all who came in this time, so that friends cannot pair up by arriving together. */
    private static final long DRAW_MILLIS = 250;

    private final Matches matches;
    private final Meters meters;
    private final Clock clock;
    private final Set<Ticket> waiting = new LinkedHashSet<>();
    private final Random random = new Random();
    private Venue<?> venue;
    private boolean drawIsDue;

    Line(Venue<?> venue, Matches matches, Meters meters, Clock clock) {
        this.meters = meters;
        this.venue = venue;
        this.matches = matches;
        this.clock = clock;
    }

    /** The study's settings may have changed. */
    void moveTo(Venue<?> latest) {
        venue = latest;
    }

    void add(Ticket ticket, Set<Long> asked) {
        if (!venue.hasAProblemFor(List.of(asked))) {
            ticket.presence()
                    .dismiss(new ServerMessage.Refused("nothing-left", "You have played all that this game has here."));
            return;
        }
        meters.waiting.addAndGet(waiting.add(ticket) ? 1 : 0);
        ticket.waitIn(this, asked);
        drawSoon();
    }

    void remove(Ticket ticket) {
        meters.waiting.addAndGet(waiting.remove(ticket) ? -1 : 0);
    }

    void noteGivingUp() {
        meters.gaveUp.increment();
    }

    void start(List<Ticket> group) {
        group.forEach(ticket -> meters.waits.record(ticket.waitedMillis(), TimeUnit.MILLISECONDS));
        matches.open(venue, group.stream().map(Ticket::entrant).toList());
    }

    private void drawSoon() {
        if (!drawIsDue && !waiting.isEmpty()) {
            drawIsDue = true;
            clock.after(DRAW_MILLIS, this::draw);
        }
    }

    private void draw() {
        drawIsDue = false;
        var flow = venue.game().flow();
        // Spotted cheaters wait as long as anyone, and then play a recording.
        var pairable = waiting.stream()
                .filter(ticket -> !venue.isSpotted(ticket.presence().player()))
                .toList();
        for (var group : flow.playerSelection().groups(pairable, flow.players(), random)) {
            if (getOn(group)
                    && venue.hasAProblemFor(group.stream()
                            .map(ticket -> ticket.entrant().asked())
                            .toList())) {
                group.forEach(this::remove);
                new ReadyCheck(this, group, clock, venue.study().settings().slowness()).begin();
            }
        }
        for (var ticket : List.copyOf(waiting)) {
            if (ticket.patienceLeftMillis() == 0) {
                remove(ticket);
                start(List.of(ticket));
            }
        }
        drawSoon();
    }

    private static boolean getOn(List<Ticket> group) {
        return group.stream()
                .noneMatch(
                        one -> group.stream().anyMatch(other -> one.presence().avoids(other.presence())));
    }
}
