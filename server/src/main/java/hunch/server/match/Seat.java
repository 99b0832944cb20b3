package hunch.server.match;

import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.View;
import hunch.engine.model.Refusal;
import hunch.server.platform.Clock;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.player.Place;
import hunch.server.player.Presence;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** A person's place at a match. It turns their messages into commands, and keeps the place while they are away. */
final class Seat implements Place {
    private static final long KEPT_MILLIS = 60_000;
    private static final long LEAST_MILLIS_BETWEEN_THOUGHTS = 1_000;
    private static final int MOST_ID_CHARACTERS = 64;
    private static final Refusal DUPLICATE = new Refusal("duplicate-move", "That move has already counted.");

    private final LiveMatch<?> match;
    private final Entrant entrant;
    private final Presence presence;
    private final Clock clock;
    private final Set<String> countedMoves = new HashSet<>();
    private Clock.Timer kept = Clock.Timer.NONE;
    private OptionalLong thoughtAtMillis = OptionalLong.empty();
    private boolean unresponsive;

    Seat(LiveMatch<?> match, Entrant entrant, Clock clock) {
        this.match = match;
        this.entrant = entrant;
        this.clock = clock;
        presence = entrant.presence();
    }

    Entrant entrant() {
        return entrant;
    }

    Presence presence() {
        return presence;
    }

    long playerId() {
        return entrant.playerId();
    }

    Set<Long> asked() {
        return entrant.asked();
    }

    /** It can change between segments, as others come and go. */
    int indexIn(Match<?> state) {
        return state.progress().seatOf(playerId()).orElse(View.SPECTATOR);
    }

    void take() {
        presence.enter(this);
        if (!presence.isConnected()) {
            keep();
        }
    }

    /** The match is over for this player, who may queue again. */
    void release() {
        kept.cancel();
        presence.release();
    }

    /** They let a segment run out. Unless they were at work on it, or show life during its reveal, they have walked away. */
    void missedSegment(long lastedMillis) {
        unresponsive = thoughtAtMillis.orElse(Long.MIN_VALUE) < clock.nowMillis() - lastedMillis;
    }

    boolean hasWalkedAway() {
        return unresponsive && presence.isConnected();
    }

    void dismiss() {
        kept.cancel();
        presence.dismiss();
    }

    void dismissAsInactive() {
        presence.dismiss(
                new ServerMessage.Refused("inactive", "You were away for a whole round, so your seat was given up."));
    }

    @Override
    public String study() {
        return match.venue().study().code();
    }

    @Override
    public void receive(ClientMessage message) {
        unresponsive = false;
        var refusal = switch (message) {
            case ClientMessage.Move move -> play(move);
            case ClientMessage.Next(int segment) ->
                match.submit(this, index -> new Command.GoOn(index, segment), () -> {});
            case ClientMessage.Flag report -> match.report(this, report);
            case ClientMessage.Think _ -> think();
            case ClientMessage.Skip _ -> skipPartners();
            default -> Optional.of(Refusal.OUT_OF_TURN);
        };
        refusal.ifPresent(reason -> presence.refuse(message, reason));
    }

    @Override
    public void returned() {
        unresponsive = false;
        kept.cancel();
        match.refresh();
    }

    @Override
    public void dropped() {
        keep();
        match.refresh();
    }

    @Override
    public void left() {
        dismiss();
        match.vacate(this);
    }

    private void keep() {
        kept = clock.after(KEPT_MILLIS, this::left);
    }

    private Optional<Refusal> think() {
        if (thoughtAtMillis.orElse(Long.MIN_VALUE) <= clock.nowMillis() - LEAST_MILLIS_BETWEEN_THOUGHTS) {
            thoughtAtMillis = OptionalLong.of(clock.nowMillis());
            match.showThinking(this);
        }
        return Optional.empty();
    }

    private Optional<Refusal> skipPartners() {
        if (match.venue().room().isPresent()) {
            return Optional.of(Refusal.OUT_OF_TURN);
        }
        match.seats().all().stream().filter(other -> other != this).forEach(other -> presence.avoid(other.playerId()));
        left();
        return Optional.empty();
    }

    private Optional<Refusal> play(ClientMessage.Move move) {
        try {
            return DUPLICATE
                    .when(countedMoves.contains(move.id()))
                    .or(() -> match.submit(this, index -> command(index, move), () -> {
                        countedMoves.add(move.id());
                        presence.send(new ServerMessage.Ack(move.id()));
                    }));
        } catch (Rejection malformed) {
            return Optional.of(new Refusal(malformed.code(), malformed.getMessage()));
        }
    }

    private Command command(int index, ClientMessage.Move move) {
        if (move.id().length() > MOST_ID_CHARACTERS) {
            throw new Rejection(400, "malformed", "A move's id has at most " + MOST_ID_CHARACTERS + " characters.");
        }
        var action = match.venue()
                .game()
                .action(move.action())
                .orElseThrow(() -> new Rejection(400, "malformed", "This game has no such action."));
        return new Command.Act(
                index,
                move.segment(),
                action,
                Json.parse(move.value().orElseGet(Json.MAPPER::createObjectNode), action.outcome()));
    }
}
