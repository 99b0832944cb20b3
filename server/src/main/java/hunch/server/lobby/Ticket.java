package hunch.server.lobby;

import hunch.engine.model.Refusal;
import hunch.server.match.Entrant;
import hunch.server.platform.Clock;
import hunch.server.player.Place;
import hunch.server.player.Presence;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player's place in the lobby: being let in, waiting in a line, or in a ready check. */
final class Ticket implements Place {
    private final Presence presence;
    private final ClientMessage.Queue request;
    private final Clock clock;
    private final long aloneAtMillis;
    private Set<Long> asked = Set.of();
    private @Nullable Line line;
    private @Nullable ReadyCheck check;

    Ticket(Presence presence, ClientMessage.Queue request, Clock clock) {
        this.presence = presence;
        this.request = request;
        this.clock = clock;
        aloneAtMillis = clock.nowMillis() + Line.PATIENCE_MILLIS;
    }

    boolean isFor(ClientMessage.Queue other) {
        return request.study().equals(other.study()) && request.game().equals(other.game());
    }

    Presence presence() {
        return presence;
    }

    Entrant entrant() {
        return Entrant.stranger(presence, asked);
    }

    boolean isHeld() {
        return presence.place().filter(this::equals).isPresent();
    }

    long waitedMillis() {
        return clock.nowMillis() - aloneAtMillis + Line.PATIENCE_MILLIS;
    }

    long patienceLeftMillis() {
        return Math.max(0, aloneAtMillis - clock.nowMillis());
    }

    void waitIn(Line joined, Set<Long> askedBefore) {
        line = joined;
        asked = askedBefore;
        check = null;
        returned();
    }

    void offer(ReadyCheck offered) {
        check = offered;
        returned();
    }

    /** Gives up the place in the line or the check. */
    void withdraw() {
        if (check != null) {
            check.cancelWithout(this);
        } else if (line != null) {
            line.remove(this);
        }
    }

    @Override
    public String study() {
        return request.study();
    }

    @Override
    public boolean isALine() {
        return true;
    }

    @Override
    public void receive(ClientMessage message) {
        if (message instanceof ClientMessage.Ready && check != null) {
            check.confirm(this);
        } else {
            presence.refuse(message, Refusal.OUT_OF_TURN);
        }
    }

    @Override
    public void returned() {
        if (check != null) {
            presence.send(new ServerMessage.Offer(
                    request.study(), request.game(), check.hasConfirmed(this), check.countdown()));
        } else if (line != null) {
            presence.send(new ServerMessage.Queued(
                    request.study(),
                    request.game(),
                    new ServerMessage.Countdown(patienceLeftMillis(), Line.PATIENCE_MILLIS)));
        }
    }

    @Override
    public void dropped() {
        left();
    }

    @Override
    public void left() {
        if (line != null) {
            line.noteGivingUp();
        }
        withdraw();
        presence.dismiss();
    }
}
