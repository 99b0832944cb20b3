package hunch.server.match;

import hunch.engine.match.Match;
import hunch.engine.match.Phase;
import hunch.engine.model.Occupant;
import hunch.engine.model.Refusal;
import hunch.engine.model.Segment;
import hunch.server.moderation.Complaints;
import hunch.server.problem.Reports;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.storage.GroupWriter;
import io.vertx.core.Future;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Stores what the people at one match report: a problem that they were shown, or another player. */
final class Reporting {
    /** A segment as it was last shown, with the ids of its problems in order. */
    private record Shown(Segment segment, List<Long> problems, List<ServerMessage.Person> people) {}

    private final Venue<?> venue;
    private final GroupWriter writer;
    /** The segment before is kept too, since it takes a while to choose a reason. */
    private final NavigableMap<Integer, Shown> byNumber = new TreeMap<>();

    Reporting(Venue<?> venue, GroupWriter writer) {
        this.venue = venue;
        this.writer = writer;
    }

    void note(Match<?> match, List<Long> problems, List<ServerMessage.Person> people) {
        Optional<Segment> inView = switch (match.phase()) {
            case Phase.Playing<?>(var segment) -> Optional.of(segment);
            case Phase.Revealing<?>(var result, var _) -> Optional.of(result.segment());
            default -> Optional.empty();
        };
        inView.ifPresent(segment -> {
            byNumber.put(segment.number(), new Shown(segment, problems, people));
            byNumber.headMap(segment.number() - 1).clear();
        });
    }

    Optional<Refusal> take(Seat from, ClientMessage.Flag flag) {
        var stored = Optional.ofNullable(byNumber.get(flag.segment()))
                .flatMap(shown -> flag.seat().isPresent()
                        ? ofPlayer(from, flag.reason(), shown, flag.seat().get())
                        : Optional.of(ofProblems(from, flag.reason(), shown)));
        stored.ifPresent(write -> write.onFailure(failure -> from.presence().send(ServerMessage.Refused.by(failure))));
        return Refusal.OUT_OF_TURN.when(stored.isEmpty());
    }

    private Future<?> ofProblems(Seat from, Reports.Reason reason, Shown shown) {
        var segment = shown.segment();
        int seat = Math.max(0, segment.occupants().indexOf(Occupant.live(from.playerId())));
        var problems = venue.game().rules().inputs(segment, seat).stream()
                .map(input -> shown.problems().get(segment.problems().indexOf(input)))
                .toList();
        return writer.write(handle -> {
            problems.forEach(problem -> Reports.add(handle, venue.study().id(), problem, from.playerId(), reason));
            return true;
        });
    }

    /** A replay is reported as its author. */
    private Optional<Future<?>> ofPlayer(Seat from, Reports.Reason reason, Shown shown, int seat) {
        var occupants = shown.segment().occupants();
        var occupant = seat >= 0 && seat < occupants.size() ? occupants.get(seat) : Occupant.HOUSE;
        if (!occupant.isPerson() || occupant.person() == from.playerId()) {
            return Optional.empty();
        }
        from.presence().avoid(occupant.person());
        venue.room().ifPresent(room -> room.reported(occupant.person()));
        var complaint = new Complaints.Complaint(
                reason,
                shown.people().stream()
                        .filter(person -> person.seat() == seat)
                        .map(ServerMessage.Person::name)
                        .findFirst(),
                shown.segment().moves().stream()
                        .filter(move -> move.seat() == seat)
                        .map(move -> new Complaints.Said(move.action().name(), move.value()))
                        .toList());
        return Optional.of(writer.write(
                handle -> Complaints.add(handle, venue.study().id(), occupant.person(), from.playerId(), complaint)));
    }
}
