package hunch.server.room;

import hunch.server.match.Entrant;
import hunch.server.match.LiveMatch;
import hunch.server.match.Matches;
import hunch.server.match.Recording;
import hunch.server.match.Venue;
import hunch.server.platform.Rejection;
import hunch.server.protocol.RoomForm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** Those who have seen a match of it out, and wait for the others. */
    private final Set<Long> through = new HashSet<>();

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
        through.addAll(points.keySet());
        for (var match : interrupted) {
            var seated = members.stream()
                    .filter(member -> match.seats(member.playerId())
                            && member.presence().place().isEmpty())
                    .toList();
            seated.forEach(member -> through.remove(member.playerId()));
            running.add(match.goOn(venue, seated.stream().map(Member::entrant).toList()));
        }
    }

    /** Brings whoever is free to a match that is still on. */
    void seatLatecomers(List<Member> members) {
        running.stream().filter(LiveMatch::isOver).forEach(match -> through.addAll(match.finishers()));
        running.removeIf(LiveMatch::isOver);
        for (var member : members) {
            if (isOn() && !stopped && member.isFree() && !through.contains(member.playerId())) {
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
        if (form == RoomForm.PARTY || (!member.isWatching() && smallest.players() < MOST_IN_A_CLASS_MATCH)) {
            smallest.admit(List.of(member.entrant()));
        } else if (!member.isWatching()) {
            open(List.of(member.entrant()));
        }
    }

    private void open(List<Entrant> group) {
        var match = matches.open(venue, group);
        matchIds.add(match.id());
        running.add(match);
    }
}
