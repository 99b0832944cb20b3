package hunch.server.room;

import hunch.server.match.Entrant;
import hunch.server.match.LiveMatch;
import hunch.server.match.Matches;
import hunch.server.match.Recording;
import hunch.server.match.Venue;
import hunch.server.platform.Rejection;
import hunch.server.protocol.RoomForm;
import hunch.server.protocol.ServerMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The matches that one start of a room sets off, and the points won in them. */
final class Heat {
    /** A class's match takes latecomers up to this many, so that each pupil still describes often. */
    private static final int MOST_IN_A_CLASS_MATCH = 4;

    private final RoomForm form;
    private final Venue<?> venue;
    private final Matches matches;
    private final List<Long> matchIds = new ArrayList<>();
    private final List<LiveMatch<?>> running = new ArrayList<>();
    private final Map<Long, Integer> points = new HashMap<>();
    /** A pupil has one match, or they could go on collecting points in the slower ones. */
    private final Map<Long, Optional<LiveMatch<?>>> matchOf = new HashMap<>();

    private boolean stopped;

    Heat(RoomForm form, Venue<?> venue, Matches matches) {
        this.form = form;
        this.venue = venue;
        this.matches = matches;
    }

    /** A party is one group. A class is pairs, one of which takes an odd pupil. */
    void begin(List<Member> players) {
        var drawn = new ArrayList<>(players.stream().map(Member::entrant).toList());
        Collections.shuffle(drawn);
        int count = form == RoomForm.PARTY ? 1 : drawn.size() / 2;
        var groups = IntStream.range(0, count)
                .mapToObj(group -> drawn.subList(2 * group, group == count - 1 ? drawn.size() : 2 * group + 2))
                .toList();
        if (groups.stream()
                .noneMatch(group ->
                        venue.hasAProblemFor(group.stream().map(Entrant::asked).toList()))) {
            throw new Rejection(409, "nothing-left", "Between you, you have played all that this game has here.");
        }
        groups.forEach(this::open);
    }

    /** Takes up what a stop interrupted. */
    void resume(List<Long> ids, List<Recording> played, List<Matches.Interrupted> interrupted, List<Member> members) {
        matchIds.addAll(ids);
        played.forEach(this::score);
        if (form == RoomForm.CLASS) {
            points.keySet().forEach(pupil -> matchOf.put(pupil, Optional.empty()));
        }
        for (var match : interrupted) {
            var seated = members.stream()
                    .filter(member -> match.seats(member.playerId())
                            && member.presence().place().isEmpty())
                    .map(Member::entrant)
                    .toList();
            track(match.goOn(venue, seated), seated);
        }
    }

    /** Brings whoever is free to a match that is still on. */
    void seatLatecomers(List<Member> members) {
        running.removeIf(LiveMatch::isOver);
        for (var member : members) {
            if (isOn() && !stopped && member.isFree()) {
                seat(member);
            }
        }
    }

    void score(Recording recording) {
        recording.seats().stream()
                .filter(seat -> seat.occupant().isLive())
                .forEach(seat -> points.merge(seat.occupant().person(), seat.points(), Integer::sum));
    }

    void stop() {
        stopped = true;
        running.forEach(LiveMatch::stop);
    }

    boolean isOn() {
        return running.stream().anyMatch(match -> !match.isOver());
    }

    int pointsOf(long playerId) {
        return points.getOrDefault(playerId, 0);
    }

    List<Long> matchIds() {
        return List.copyOf(matchIds);
    }

    private void seat(Member member) {
        var smallest = Collections.min(running, Comparator.comparingInt(LiveMatch::players));
        var entrant = member.entrant();
        if (form == RoomForm.PARTY) {
            if (!member.isWatching() && !smallest.hasAProblemFor(entrant.asked())) {
                member.watch(true);
                member.presence()
                        .send(new ServerMessage.Refused(
                                "nothing-left", "You have played all that is left here, so you can only watch."));
            }
            smallest.admit(List.of(member.entrant()));
        } else if (!member.isWatching()) {
            var own = matchOf.get(member.playerId());
            if (own != null) {
                own.filter(running::contains).ifPresent(match -> match.admit(List.of(entrant)));
            } else if (smallest.players() < MOST_IN_A_CLASS_MATCH && smallest.hasAProblemFor(entrant.asked())) {
                matchOf.put(member.playerId(), Optional.of(smallest));
                smallest.admit(List.of(entrant));
            } else {
                open(List.of(entrant));
            }
        }
    }

    private void open(List<Entrant> group) {
        var match = matches.open(venue, group);
        matchIds.add(match.id());
        track(match, group);
    }

    private void track(LiveMatch<?> match, List<Entrant> seated) {
        running.add(match);
        seated.forEach(entrant -> matchOf.put(entrant.presence().player().id(), Optional.of(match)));
    }
}
