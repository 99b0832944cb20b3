package hunch.server.lobby;

import hunch.server.platform.Clock;
import hunch.server.protocol.ServerMessage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Asks drawn partners whether they are still there. Those who are keep their place if another is not. */
final class ReadyCheck {
    private static final long LIMIT_MILLIS = 7_000;

    private final Line line;
    private final List<Ticket> group;
    private final Clock clock;
    private final long limitMillis;
    private final long endsAtMillis;
    private final Set<Ticket> confirmed = new HashSet<>();
    private Clock.Timer timer = Clock.Timer.NONE;

    ReadyCheck(Line line, List<Ticket> group, Clock clock, int slowness) {
        this.line = line;
        this.group = group;
        this.clock = clock;
        limitMillis = slowness * LIMIT_MILLIS;
        endsAtMillis = clock.nowMillis() + limitMillis;
    }

    void begin() {
        timer = clock.after(limitMillis, this::expire);
        group.forEach(ticket -> ticket.offer(this));
    }

    boolean hasConfirmed(Ticket ticket) {
        return confirmed.contains(ticket);
    }

    ServerMessage.Countdown countdown() {
        return new ServerMessage.Countdown(Math.max(0, endsAtMillis - clock.nowMillis()), limitMillis);
    }

    void confirm(Ticket ticket) {
        confirmed.add(ticket);
        if (confirmed.size() == group.size()) {
            timer.cancel();
            line.start(group);
        } else {
            ticket.returned();
        }
    }

    void cancelWithout(Ticket gone) {
        timer.cancel();
        group.stream().filter(ticket -> !ticket.equals(gone)).forEach(this::putBack);
    }

    private void expire() {
        for (var ticket : group) {
            if (hasConfirmed(ticket)) {
                putBack(ticket);
            } else {
                ticket.presence()
                        .dismiss(new ServerMessage.Refused(
                                "not-ready", "You missed the ready check, so your partner went on without you."));
            }
        }
    }

    private void putBack(Ticket ticket) {
        line.add(ticket, ticket.entrant().asked());
    }
}
