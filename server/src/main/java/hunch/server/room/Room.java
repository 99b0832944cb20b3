package hunch.server.room;

import hunch.engine.model.Game;
import hunch.server.match.Gathering;
import hunch.server.match.Matches;
import hunch.server.match.Recording;
import hunch.server.match.Venue;
import hunch.server.moderation.Complaints;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.player.Place;
import hunch.server.player.Presence;
import hunch.server.problem.Reports;
import hunch.server.protocol.RoomForm;
import hunch.server.protocol.ServerMessage;
import hunch.server.study.Invitation;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One room, on the event loop: its people, and the heat that they are playing or have just played. */
final class Room implements Gathering {
    private static final long HOST_KEPT_MILLIS = 60_000;
    private static final long EMPTY_KEPT_MILLIS = Duration.ofHours(2).toMillis();
    private static final ServerMessage.Refused REMOVED =
            new ServerMessage.Refused("removed", "The host has removed you from this room.");
    private static final ServerMessage.Refused CLOSED =
            new ServerMessage.Refused("room-closed", "The room has closed.");

    /** What rooms share. {@code onClosed} is told of one that is empty and has no match left. */
    record Surroundings(Matches matches, Matches.Stores stores, Clock clock, Consumer<Room> onClosed) {}

    private final String code;
    private final RoomForm form;
    private final Invitation invitation;
    private final Surroundings around;
    private final Roster roster;
    private final Alarm hostAway;
    private final Alarm allAway;
    private final Set<Long> reported = new HashSet<>();
    /** Those who have left with points stay in the standings, until the next heat. */
    private final Map<Long, ServerMessage.Attendee> departed = new LinkedHashMap<>();

    private Study study;
    private String game;
    private Optional<Heat> heat = Optional.empty();
    private Optional<RoomRow> saved = Optional.empty();
    private boolean refreshIsDue;
    private boolean closed;

    Room(RoomRow row, Study study, Invitation invitation, Surroundings around) {
        code = row.code();
        form = row.form();
        game = row.game();
        roster = new Roster(form, row.people());
        this.study = study;
        this.invitation = invitation;
        this.around = around;
        hostAway = new Alarm(around.clock(), HOST_KEPT_MILLIS, () -> {
            roster.handOver();
            changed();
        });
        allAway = new Alarm(around.clock(), EMPTY_KEPT_MILLIS, this::close);
    }

    Study study() {
        return study;
    }

    Invitation invitation() {
        return invitation;
    }

    Roster roster() {
        return roster;
    }

    boolean isOpen() {
        return !roster.all().isEmpty();
    }

    boolean isPlaying() {
        return heat.filter(Heat::isOn).isPresent();
    }

    RoomRow row() {
        return new RoomRow(
                code,
                study.id(),
                form,
                game,
                roster.stored(),
                heat.map(Heat::matchIds).orElse(List.of()));
    }

    void admit(Presence presence, RoomRow.Enrolled enrolled, Set<Long> asked) {
        var member = new Member(this, presence, enrolled, asked);
        roster.add(member);
        departed.remove(member.playerId());
        member.returned();
    }

    Heat newHeat(Venue<?> venue) {
        return new Heat(form, venue.in(this), around.matches());
    }

    void play(Heat begun) {
        heat = Optional.of(begun);
        departed.clear();
        changed();
    }

    /** The study is read again, since its settings may have changed. */
    Future<?> start(Optional<String> wanted) {
        String chosen = wanted.orElse(game);
        if (!invitation.games().contains(chosen)) {
            throw new Rejection(
                    400, "no-such-game", "This room can play " + String.join(" and ", invitation.games()) + ".");
        }
        return around.stores()
                .read(handle -> Studies.withId(handle, study.id()))
                .compose(latest -> around.matches().venue(latest, chosen))
                .map(venue -> {
                    if (!isPlaying()) {
                        var players = roster.all().stream()
                                .filter(member -> member.isFree() && !member.isWatching())
                                .toList();
                        if (players.size() < 2) {
                            throw new Rejection(409, "too-few", "It takes at least two players.");
                        }
                        var next = newHeat(venue);
                        next.begin(players);
                        study = venue.study();
                        game = chosen;
                        play(next);
                    }
                    return venue;
                });
    }

    void stop() {
        heat.ifPresent(Heat::stop);
    }

    void lock(boolean locked) {
        roster.lock(locked);
        changed();
    }

    void watch(Member member, boolean only) {
        if (only != member.isWatching()) {
            if (!only && (roster.isFull() || (form == RoomForm.CLASS && roster.isHost(member)))) {
                throw new Rejection(
                        409,
                        "room-full",
                        "There is no seat for you: a room has " + form.mostPlayers() + ", and a teacher takes none.");
            }
            member.watch(only);
            show(member);
            member.presence().place().ifPresent(Place::left);
            changed();
        }
    }

    void remove(int number) {
        roster.withNumber(number).filter(member -> !roster.isHost(member)).ifPresent(member -> {
            roster.bar(member);
            member.presence().turnOut(REMOVED);
            departed.remove(member.playerId());
        });
    }

    void report(Member from, int number, Reports.Reason reason) {
        roster.withNumber(number).filter(member -> member != from).ifPresent(member -> {
            var complaint = new Complaints.Complaint(reason, Optional.of(member.name()), List.of());
            long studyId = study.id();
            around.stores()
                    .writer()
                    .write(handle -> Complaints.add(handle, studyId, member.playerId(), from.playerId(), complaint));
            reported(member.playerId());
        });
    }

    /** A class ends with its teacher. A party gets another host. */
    void goOnWithout(Member member) {
        roster.drop(member);
        if (standingOf(member) > 0) {
            departed.put(
                    member.playerId(),
                    new ServerMessage.Attendee(
                            member.number(), member.name(), false, false, true, false, standingOf(member)));
        }
        if (roster.isHost(member) && form == RoomForm.CLASS) {
            close();
        } else if (roster.isHost(member)) {
            roster.handOver();
        }
        changed();
    }

    void forget(long playerId) {
        if (departed.remove(playerId) != null) {
            changed();
        }
    }

    void show(Member to) {
        to.presence().send(stateFor(to, attendees()));
    }

    @Override
    public String code() {
        return code;
    }

    /** A class's matches share one table of standings, so a pupil in a three gets no points for speed. */
    @Override
    public <A> Game<A> form(Game<A> usual) {
        var hybrid = usual.hybrid(RoomForm.PARTY.mostPlayers());
        return form == RoomForm.PARTY ? hybrid.racing() : hybrid;
    }

    @Override
    public int pointsOf(long playerId) {
        return heat.filter(Heat::isOn).map(on -> on.pointsOf(playerId)).orElse(0);
    }

    @Override
    public void scored(Recording recording) {
        heat.ifPresent(on -> on.score(recording));
        changed();
    }

    @Override
    public void reported(long playerId) {
        reported.add(playerId);
        changed();
    }

    @Override
    public void walkedAway(long playerId) {
        roster.withId(playerId).ifPresent(member -> member.watch(true));
        changed();
    }

    /** Later, so that a match is never entered while it is changing, and many changes make one message. */
    @Override
    public void changed() {
        if (!refreshIsDue && !closed) {
            refreshIsDue = true;
            Vertx.currentContext().runOnContext(_ -> refresh());
        }
    }

    private void close() {
        stop();
        roster.all().forEach(member -> member.presence().turnOut(CLOSED));
    }

    private void refresh() {
        refreshIsDue = false;
        var members = roster.all();
        heat.ifPresent(on -> on.seatLatecomers(members));
        allAway.ringIf(!members.isEmpty()
                && members.stream().noneMatch(member -> member.presence().isConnected()));
        hostAway.ringIf(form == RoomForm.PARTY
                && !allAway.isSet()
                && !members.isEmpty()
                && roster.host().filter(host -> host.presence().isConnected()).isEmpty());
        if (members.isEmpty() && !isPlaying() && !closed) {
            closed = true;
            around.onClosed().accept(this);
        } else if (!closed) {
            save();
            var attendees = attendees();
            // A pupil at a match has no use for the standings of sixty, which change with every result.
            members.stream()
                    .filter(member -> form == RoomForm.PARTY || member.isFree())
                    .forEach(member -> member.presence().send(stateFor(member, attendees)));
        }
    }

    private void save() {
        var row = row();
        if (!saved.equals(Optional.of(row))) {
            saved = Optional.of(row);
            around.stores().writer().write(row::save).onFailure(_ -> saved = Optional.empty());
        }
    }

    private List<ServerMessage.Attendee> attendees() {
        var present = roster.all().stream()
                .map(member -> new ServerMessage.Attendee(
                        member.number(),
                        member.name(),
                        roster.isHost(member),
                        member.presence().isConnected(),
                        member.isWatching(),
                        member.presence().place().isPresent(),
                        standingOf(member)));
        return Stream.concat(present, departed.values().stream()).toList();
    }

    private int standingOf(Member member) {
        return heat.map(latest -> latest.pointsOf(member.playerId())).orElse(0);
    }

    private ServerMessage stateFor(Member to, List<ServerMessage.Attendee> attendees) {
        var stage = heat.isEmpty()
                ? ServerMessage.RoomStage.GATHERING
                : isPlaying() ? ServerMessage.RoomStage.PLAYING : ServerMessage.RoomStage.FINISHED;
        var flagged = roster.isHost(to)
                ? reported.stream()
                        .flatMap(id -> roster.withId(id).stream())
                        .map(Member::number)
                        .toList()
                : List.<Integer>of();
        return new ServerMessage.RoomState(
                code,
                form,
                invitation.title(),
                invitation.games(),
                game,
                stage,
                roster.isLocked(),
                to.number(),
                attendees,
                flagged);
    }
}
