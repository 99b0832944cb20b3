package hunch.server.match;

import hunch.engine.match.Match;
import hunch.engine.match.Phase;
import hunch.engine.model.Refusal;
import hunch.engine.model.Segment;
import hunch.server.moderation.Complaints;
import hunch.server.problem.Reports;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.storage.GroupWriter;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;

/** Stores what the people at one match report: a problem that they are shown, or another player. */
record Reporting(Venue<?> venue, GroupWriter writer) {
    /** {@code problems} has the ids of the segment's, in order. */
    Optional<Refusal> take(
            Seat from,
            ClientMessage.Flag flag,
            Match<?> shown,
            List<Long> problems,
            List<ServerMessage.Person> people) {
        Optional<Segment> inView = switch (shown.phase()) {
            case Phase.Playing<?>(var segment) -> Optional.of(segment);
            case Phase.Revealing<?>(var result, var _) -> Optional.of(result.segment());
            default -> Optional.empty();
        };
        return inView.filter(segment -> segment.number() == flag.segment())
                        .flatMap(segment -> flag.seat().isPresent()
                                ? ofPlayer(
                                        from,
                                        flag.reason(),
                                        segment,
                                        flag.seat().get(),
                                        people)
                                : Optional.of(ofProblems(from, flag.reason(), segment, from.indexIn(shown), problems)))
                        .map(stored ->
                                stored.onFailure(failure -> from.presence().send(ServerMessage.Refused.by(failure))))
                        .isPresent()
                ? Optional.empty()
                : Optional.of(Refusal.OUT_OF_TURN);
    }

    private Future<?> ofProblems(Seat from, Reports.Reason reason, Segment segment, int seat, List<Long> problems) {
        var shown = venue.game().rules().inputs(segment, Math.max(seat, 0)).stream()
                .map(input -> problems.get(segment.problems().indexOf(input)))
                .toList();
        return writer.write(handle -> {
            shown.forEach(problem -> Reports.add(handle, venue.study().id(), problem, from.playerId(), reason));
            return true;
        });
    }

    /** A replay is reported as its author. */
    private Optional<Future<?>> ofPlayer(
            Seat from, Reports.Reason reason, Segment segment, int seat, List<ServerMessage.Person> people) {
        if (seat < 0 || seat >= segment.occupants().size()) {
            return Optional.empty();
        }
        var occupant = segment.occupants().get(seat);
        if (!occupant.isPerson() || occupant.person() == from.playerId()) {
            return Optional.empty();
        }
        from.presence().avoid(occupant.person());
        venue.room().ifPresent(room -> room.reported(occupant.person()));
        var complaint = new Complaints.Complaint(
                reason,
                people.stream()
                        .filter(person -> person.seat() == seat)
                        .map(ServerMessage.Person::name)
                        .findFirst(),
                segment.moves().stream()
                        .filter(move -> move.seat() == seat)
                        .map(move -> new Complaints.Said(move.action().name(), move.value()))
                        .toList());
        return Optional.of(writer.write(
                handle -> Complaints.add(handle, venue.study().id(), occupant.person(), from.playerId(), complaint)));
    }
}
