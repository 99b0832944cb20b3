package hunch.server.harvest;

import hunch.engine.model.Occupant;
import hunch.server.match.Recording;
import hunch.server.match.Segments;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.problem.SegmentId;
import hunch.server.study.Study;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Every finished segment, of one game or of all. */
final class SegmentExport implements Export {
    private static final int PAGE = 500;

    record Seat(Occupant.Kind kind, Optional<String> player, String role, int points) {}

    record Finished(
            String id,
            String game,
            String finished,
            long millis,
            boolean passed,
            List<String> problems,
            List<Seat> seats,
            List<Recording.TimedMove> moves,
            boolean rehearsal)
            implements Line {
        @Override
        public List<List<Object>> cells() {
            return List.of(List.of(
                    id,
                    game,
                    finished,
                    millis,
                    passed,
                    Json.write(problems),
                    Json.write(seats),
                    Json.write(moves),
                    rehearsal));
        }
    }

    private final Study study;
    private final Optional<String> game;
    private SegmentId last = new SegmentId(-1, 0);

    SegmentExport(Study study, Optional<String> game) {
        this.study = study;
        this.game = game;
    }

    @Override
    public List<String> columns() {
        return List.of("id", "game", "finished", "millis", "passed", "problems", "seats", "moves", "rehearsal");
    }

    @Override
    public Optional<List<Line>> next(Handle handle) {
        var page = Segments.after(handle, study.id(), last, PAGE);
        if (page.isEmpty()) {
            return Optional.empty();
        }
        last = page.getLast().id();
        return Optional.of(page.stream()
                .filter(segment -> game.map(segment.game()::equals).orElse(true))
                .map(this::line)
                .toList());
    }

    private Line line(Segments.Stored segment) {
        var recording = segment.recording();
        var seats = recording.seats().stream()
                .map(seat -> new Seat(
                        seat.occupant().kind(),
                        Optional.of(seat.occupant())
                                .filter(occupant -> occupant.person() != 0)
                                .map(occupant -> study.pseudonym(occupant.person())),
                        seat.role(),
                        seat.points()))
                .toList();
        return new Finished(
                segment.id().text(),
                segment.game(),
                Instant.ofEpochMilli(segment.finishedAt()).toString(),
                recording.millis(),
                recording.passed(),
                recording.problems().stream().map(Ids::text).toList(),
                seats,
                recording.moves(),
                study.rehearsal());
    }
}
