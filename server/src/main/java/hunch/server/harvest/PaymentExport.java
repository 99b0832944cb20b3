package hunch.server.harvest;

import hunch.server.participant.Participants;
import hunch.server.problem.Referee;
import hunch.server.study.Study;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The list for paying Prolific participants. It has no pseudonyms, so it cannot be joined to the votes. */
final class PaymentExport implements Export {
    private final Study study;
    private boolean sent;

    PaymentExport(Study study) {
        this.study = study;
    }

    @Override
    public List<String> columns() {
        return List.of("prolific_pid", "study_id", "session_id", "rounds", "completed", "browsers", "spotted");
    }

    @Override
    public Optional<List<Export.Line>> next(Handle handle) {
        if (sent) {
            return Optional.empty();
        }
        sent = true;
        var referee = Referee.of(handle, study.id());
        return Optional.of(Participants.payees(handle, study.id()).stream()
                .<Export.Line>map(payee -> () -> List.of(List.of(
                        payee.prolific().participant(),
                        payee.prolific().study(),
                        payee.prolific().session(),
                        payee.rounds(),
                        payee.rounds() >= study.settings().prolificRounds(),
                        payee.players().size(),
                        payee.players().stream().anyMatch(referee::isSpotted))))
                .toList());
    }
}
