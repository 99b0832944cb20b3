package hunch.server.room;

import hunch.engine.match.Command;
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
import java.util.Set;

/** A live player's place in a room. It turns their messages into commands, and keeps the seat while they are away. */
final class Seat implements Place {
    private static final long KEPT_MILLIS = 60_000;
    private static final int MOST_ID_CHARACTERS = 64;
    private static final Refusal DUPLICATE = new Refusal("duplicate-move", "That move has already counted.");

    private final Room<?> room;
    private final int index;
    private final Presence presence;
    private final Set<Long> asked;
    private final Clock clock;
    private final Set<String> countedMoves = new HashSet<>();
    private Clock.Timer kept = Clock.Timer.NONE;
    private boolean unresponsive;

    Seat(Room<?> room, int index, Entrant entrant, Clock clock) {
        this.room = room;
        this.index = index;
        this.clock = clock;
        presence = entrant.presence();
        asked = new HashSet<>(entrant.asked());
    }

    int index() {
        return index;
    }

    Presence presence() {
        return presence;
    }

    ServerMessage.Person person() {
        return new ServerMessage.Person(index, presence.player().name(), presence.isConnected());
    }

    Set<Long> asked() {
        return asked;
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

    /** They let a segment run out. Unless they show life during its reveal, they have walked away. */
    void missedSegment() {
        unresponsive = true;
    }

    boolean hasWalkedAway() {
        return unresponsive && presence.isConnected();
    }

    void dismissAsInactive() {
        presence.dismiss(
                new ServerMessage.Refused("inactive", "You were away for a whole round, so your seat was given up."));
    }

    @Override
    public void receive(ClientMessage message) {
        unresponsive = false;
        switch (message) {
            case ClientMessage.Move move -> play(move);
            case ClientMessage.Next(int segment) ->
                room.submit(new Command.GoOn(index, segment), () -> {})
                        .ifPresent(refusal -> presence.refuse(message, refusal));
            case ClientMessage.Flag report ->
                room.report(this, report).ifPresent(refusal -> presence.refuse(message, refusal));
            default -> presence.refuse(message, Refusal.OUT_OF_TURN);
        }
    }

    @Override
    public void returned() {
        unresponsive = false;
        kept.cancel();
        room.refresh();
    }

    @Override
    public void dropped() {
        keep();
        room.refresh();
    }

    @Override
    public void left() {
        kept.cancel();
        presence.dismiss();
        room.vacate(this);
    }

    private void keep() {
        kept = clock.after(KEPT_MILLIS, this::left);
    }

    private void play(ClientMessage.Move move) {
        Optional<Refusal> refusal;
        try {
            refusal = DUPLICATE
                    .when(countedMoves.contains(move.id()))
                    .or(() -> room.submit(command(move), () -> {
                        countedMoves.add(move.id());
                        presence.send(new ServerMessage.Ack(move.id()));
                    }));
        } catch (Rejection malformed) {
            refusal = Optional.of(new Refusal(malformed.code(), malformed.getMessage()));
        }
        refusal.ifPresent(reason -> presence.refuse(move, reason));
    }

    private Command command(ClientMessage.Move move) {
        if (move.id().length() > MOST_ID_CHARACTERS) {
            throw new Rejection(400, "malformed", "A move's id has at most " + MOST_ID_CHARACTERS + " characters.");
        }
        var action = room.game()
                .action(move.action())
                .orElseThrow(() -> new Rejection(400, "malformed", "This game has no such action."));
        return new Command.Act(
                index,
                move.segment(),
                action,
                Json.parse(move.value().orElseGet(Json.MAPPER::createObjectNode), action.outcome()));
    }
}
